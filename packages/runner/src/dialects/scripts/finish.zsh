# The end of zsh's last start-up file. With NOTIFY, news of an earlier job would land in a later command's output.
[[ -z $__ty_agent ]] || unsetopt notify
@AFTER@
