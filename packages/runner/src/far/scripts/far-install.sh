# shellcheck shell=sh disable=SC2154,SC2034,SC3044,SC3045,SC2016,SC2194,SC3028,SC1001
# Puts our hooks into a shell that has read its rc file already. So its aliases are kept out of them, where that can be done.
\unset __ty_pending __ty_resume __ty_quiet __ty_lifted __ty_settled __ty_own_options __ty_stderr __ty_input __ty_trap
__ty_path=${PATH-}
case "@SHELL@" in bash) \shopt -u expand_aliases ;; zsh) \unsetopt aliases ;; esac
\eval @HOOKS@
__ty_echo_again
case "@SHELL@" in
  bash)
    \shopt -s expand_aliases
    case $(\history 1) in *'unset __ty'*) \history -d "$((HISTCMD - 1))" 2>/dev/null ;; esac
    \eval '\builtin . /dev/stdin <<<"__ty_mark R\;sources\;"' 2>/dev/null || :
    __ty_trap=$(\trap -p EXIT)
    ;;
  zsh) \setopt aliases && { [ -z "$__ty_agent" ] || \unsetopt notify; } ;;
esac
# Not zsh's own hook, which a failure under `set -e` skips.
[ -n "${__ty_trap-}" ] || \trap '{ __ty_leaving; } >/dev/null 2>&1' EXIT
case $__ty_agent in 1) \unset TMOUT 2>/dev/null ;; esac
case $__ty_shared in '') __ty_pagers_off ;; esac
__ty_find_folder
case "@RESTARTS@" in 1) __ty_baseline=$(\export -p) ;; *) __ty_baseline='' ;; esac
\eval @RESTORE@ 2>/dev/null
__ty_after_command
