# shellcheck shell=sh disable=SC1091
# What every shell reads before the user's rc file, whose aliases would change it.

# Under `set -a`, a shell of ours further up has exported these.
\unset __ty_pending __ty_resume __ty_quiet __ty_lifted __ty_settled __ty_own_options __ty_guarded
# ENV may be how the shell was made to read this.
__ty_env=@ENV@
case $__ty_env in x*) ENV=${__ty_env#x} ;; *) \unset ENV ;; esac
\. @HOOKS@
@PAGERS@
# What the rc file starts is told from what commands start, because other terminals may share it.
case ${TERMYARD_FAMILY-} in ?*) TERMYARD_FAMILY=rc-$TERMYARD_FAMILY ;; esac
@GUARD@
