# The beginning of the first file that zsh reads. user-file.zsh uses the variables, and catches the interrupt.
__ty_leave_rc() { builtin unfunction TRAPINT 2>/dev/null; builtin trap - INT; builtin kill -INT $$ }
@BEFORE@
__ty_rc=@READS_RC@ __ty_zdotdir=@ZDOTDIR@
[[ -n $__ty_rc ]] || unsetopt globalrcs
