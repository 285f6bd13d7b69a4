# shellcheck shell=sh disable=SC2154,SC2034,SC2162,SC2016,SC3044,SC3013,SC3045,SC2317,SC2139
# Stands in for the person whom a start-up file expects. Such a file is read with the empty "$__ty.empty" as its stdin,
# so tmux, screen and other shells find no keyboard and end at once. The functions here deal with the rest.
case ${ZSH_VERSION-} in '') __ty_builtin='command' ;; *) __ty_builtin='builtin' ;; esac

__ty_has_no_keyboard() {
  [ /dev/stdin -ef "$__ty.empty" ]
}

# A question gets "n" and then the end of input. The end alone would mean yes to "Update? [Y/n]", and would spin a loop
# that insists on an answer.
__ty_guard_read() {
  __ty_asks='' __ty_question='' __ty_flags='' __ty_last_word=''
  for __ty_word in "$@"; do
    case $__ty_last_word in -*p) __ty_question=$__ty_word ;; esac
    case $__ty_word in -*) __ty_flags=$__ty_flags$__ty_word ;; *\?*) __ty_question=${__ty_question:-${__ty_word#*\?}} ;; esac
    __ty_last_word=$__ty_word
  done
  case ${ZSH_VERSION:+zsh}:$__ty_flags in
    # These wait for the terminal's answer to a query, give up by themselves, or read something else.
    *:*[dtu]* | zsh:*[pz]*) ;;
    # zsh takes keys from the terminal, whatever stdin is.
    zsh:*[kq]*) __ty_asks=1 ;;
    *) if [ -t 0 ] || __ty_has_no_keyboard; then __ty_asks=1; fi ;;
  esac
  [ -n "$__ty_asks" ] || { "$__ty_builtin" read "$@"; return; }
  # A secret line is a password, which gets nothing.
  case $__ty_flags in *[nNkq]*) __ty_answer=no ;; *s*) __ty_answer=empty ;; *) __ty_answer=no ;; esac
  __ty_mark "R;question;$__ty_question"
  "$__ty_builtin" read ${ZSH_VERSION:+-u0} "$@" <"$__ty.$__ty_answer"
  return 1
}

# GPG_TTY=$(tty) and `stty -ixon` are meant for the terminal, which stderr still is.
__ty_on_terminal() {
  if __ty_has_no_keyboard; then command "$@" <&2; else command "$@"; fi
}

# False in a subshell, and in a function that is called after the rc file.
__ty_would_end_shell() {
  [ -n "$__ty_guarded" ] && [ "$("$__ty_builtin" exec /bin/sh -c 'echo $PPID')" = $$ ]
}

# What follows an `exit` was not meant to run, so the rc file ends here.
__ty_guard_exit() {
  set -- "${1-$?}"
  __ty_would_end_shell || "$__ty_builtin" exit "$1"
  __ty_mark 'R;exit;'
  __ty_leave_rc
}

# What follows an `exec tmux` is what the person gets inside tmux, so the rc file goes on. No function can do what
# `exec 3>file` does, so this is used only for an rc file that has already replaced one shell.
__ty_guard_exec() {
  [ $# -gt 0 ] || return 0
  __ty_would_end_shell || "$__ty_builtin" exec "$@"
  __ty_mark "R;exec;$*"
}

__ty_guard() {
  # A POSIX sh lets no function be called `exit` or `exec`.
  case ${BASH_VERSION-}${ZSH_VERSION-}:${POSIXLY_CORRECT-} in ?*:) __ty_guarded=functions ;; *) __ty_guarded=aliases ;; esac
  read() { __ty_guard_read "$@"; }
  tty() { __ty_on_terminal tty "$@"; }
  stty() { __ty_on_terminal stty "$@"; }
  for __ty_name in exit @EXEC@; do
    case $__ty_guarded in
      functions) eval "$__ty_name() { __ty_guard_$__ty_name \"\$@\"; }" ;;
      *) alias "$__ty_name=__ty_guard_$__ty_name" ;;
    esac
  done
  # The runner sends this to an rc file that is stuck. Any other program ignores it.
  trap __ty_leave_rc URG

  # oh-my-zsh, oh-my-bash and byobu. They are not exported, and they stay for a later `source ~/.zshrc`.
  DISABLE_AUTO_UPDATE=true ZSH_TMUX_AUTOSTARTED=true BYOBU_DISABLE=1
}

__ty_unguard() {
  __ty_bodies='__ty_guard_read __ty_on_terminal tty __ty_on_terminal stty'
  __ty_trap_abort
  # The rc file may have defined its own functions under these names.
  if [ "$__ty_guarded" = functions ]; then
    typeset -f read tty stty exit exec >|"$__ty.functions" || :
    "$__ty_builtin" read -r -d '' __ty_bodies <"$__ty.functions" || :
  else
    unalias exit exec 2>/dev/null || :
  fi
  for __ty_name in read tty stty exit exec; do
    case $__ty_bodies in *"__ty_guard_$__ty_name"* | *"__ty_on_terminal $__ty_name"*) unset -f "$__ty_name" ;; esac
  done
  __ty_guarded=''
}
