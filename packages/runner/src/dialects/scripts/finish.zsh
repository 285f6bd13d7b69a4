# The end of zsh's last start-up file. With NOTIFY, news of an earlier job would land in a later command's output.
[[ -z $__ty_agent ]] || unsetopt notify
@AFTER@
# With no settings, powerlevel10k runs its wizard at the first prompt. With some, one more would spoil the person's caches.
[[ -z $__ty_agent || -z ${functions[p10k]-} || -n ${parameters[(I)POWERLEVEL9K_*]} ]] || POWERLEVEL9K_DISABLE_CONFIGURATION_WIZARD=true
