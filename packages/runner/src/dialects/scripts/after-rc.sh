# shellcheck shell=sh disable=SC1091,SC2154
# What every shell reads after the user's rc file.
case ${__ty_guarded-} in ?*) __ty_unguard ;; esac
case ${TERMYARD_FAMILY-} in rc-*) TERMYARD_FAMILY=${TERMYARD_FAMILY#rc-} ;; esac
case $__ty_agent in 1) \unset TMOUT 2>/dev/null ;; esac
case $__ty_shared in '') __ty_pagers_off ;; esac
__ty_mark "R;read;${SSH_AGENT_PID-}"
\export -p >|@BASELINE@
\. @RESTORE@ 2>/dev/null
__ty_after_command
