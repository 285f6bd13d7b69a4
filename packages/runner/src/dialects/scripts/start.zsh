# The beginning of the first file that zsh reads. user-file.zsh uses the variables.
@BEFORE@
__ty_rc=@READS_RC@ __ty_zdotdir=@ZDOTDIR@
[[ -n $__ty_rc ]] || unsetopt globalrcs
