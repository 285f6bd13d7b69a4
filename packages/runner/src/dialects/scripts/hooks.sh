# shellcheck shell=sh disable=SC2154,SC3044,SC2016,SC2034,SC2015
# The functions that frame a command, for every shell. A command may have changed anything, so they
# use builtins alone, quote every expansion and take unset variables for empty. The constants are:
#   __ty           the file that holds the next command
#   __ty_token     what tells our marks from output
#   __ty_in        the terminal, to read;  __ty_out  the terminal, to write
#   __ty_state     the file from which a restarted shell takes its variables
#   __ty_shared    1 if pager settings must be undone for a person's own commands
#   __ty_agent     1 if the shell must write no history
case ${__ty-} in '') \readonly @CONSTANTS@ ;; esac

__ty_mark() {
  builtin printf '\033]%s;%s;%s\007' "$__ty_token" "$1" "$__ty_token" >>"$__ty_out"
}

# __ty_is STATUS [WORD] makes these the values of $? and $_.
__ty_is() {
  return "$1"
}

# Makes $1 the value of $?, unless that would end the shell.
__ty_return() {
  case $- in *e*) return 0 ;; esac
  return "$1"
}

# __ty_save TAG. The file is not truncated, which would make some file systems flush it to the disk each
# time. The tag at both ends tells a whole record from a torn one.
__ty_save() {
  { builtin printf '%s\0' "$1" && builtin export -p && builtin printf '\0%s\0%s\0' "${PS1-}" "$1"; } 1<>"$__ty_state" || :
}

# __ty_begin NONCE STATUS TRAITS. STATUS is what $? should be. The traits are words between spaces:
#   gated    stdin is the terminal          hidden   the command must leave $? and $_ alone
#   unsaved  __ty_state is out of date      pipes    the command reads PIPESTATUS
#   options  it may set shell options       -v       it may turn on `set -v`
#   recalls  it reads $_ or PIPESTATUS      PAGER…   it assigns that variable
#   whole    it is surely complete          inert    it cannot change the shell (a dialect adds this)
__ty_begin() {
  case $- in *[xv]*) __ty_pause_tracing ;; esac
  # A POSIX sh has no prompt hook to end a command that was aborted.
  [ -z "${__ty_lifted-}" ] || { __ty_traits='' && __ty_restore_guards; }
  __ty_left=$2 __ty_traits=$3 __ty_opening='' __ty_closing='' __ty_ended=''
  case $3 in *' unsaved '*) __ty_save "B$1" ;; esac
  [ -n "${__ty_quiet-}" ] || __ty_pagers_off
  __ty_before_command
  __ty_pending=$1
  __ty_mark "B;$1"
}

# __ty_end STATUS. Called after the command, and again before the prompt in case the line was aborted.
# It leaves in __ty_left what $? should be at the prompt.
__ty_end() {
  [ -n "${__ty_pending-}" ] || return 0
  __ty_status=${__ty_ended:-$1}
  __ty_mark "E;$__ty_pending;$__ty_status;${PWD-}"
  __ty_last_nonce=$__ty_pending __ty_pending='' __ty_resume=''
  case $- in *[xv]*) __ty_pause_tracing ;; esac
  case $__ty_status$__ty_traits in 0*' inert '*) __ty_changed='' ;; *) __ty_changed=1 && __ty_after_command ;; esac
  case $__ty_traits in *' hidden '*) ;; *) __ty_left=$__ty_status && __ty_keep_leftovers ;; esac
  case $__ty_traits${__ty_lifted-} in *' options '* | *';') __ty_restore_guards ;; esac
  __ty_settle_pagers
  case $__ty_changed in 1) __ty_save "E$__ty_last_nonce" ;; esac
  case $__ty_traits in *' gated '*) __ty_gate ;; esac
}

# Tracing is off between commands, or it would show these lines. __ty_resume turns it back on.
__ty_pause_tracing() {
  case $- in *x*) __ty_resume="\\set -x;${__ty_resume-}" ;; esac
  case $- in *v*) __ty_resume="\\set -v;${__ty_resume-}" ;; esac
  builtin set +xv
}

# Swallows input that the command left unread, up to the runner's own line, gate.sh. At the prompt it would be
# echoed and run, and it may be a password.
__ty_gate() {
  __ty_ends=''
  while [ "${#__ty_ends}" -lt 50 ]; do
    builtin read -r __ty_line || __ty_ends="$__ty_ends."
    case $__ty_line in *__ty_go*) break ;; esac
  done <"$__ty_in"
  __ty_line=''
  __ty_mark G
}

# __ty_stdin FILE [WORD] points stdin there, if it is not a file of the command's own. background-jobs.ts says why.
# $? and $_ pass through.
__ty_stdin() {
  builtin set -- "$?" "$1"
  if [ "$2" = /dev/null ]; then
    { [ -t 0 ] || [ -p "$__ty_in" ]; } && exec </dev/null && __ty_stdin_closed=1 || __ty_stdin_closed=''
  elif [ -n "${__ty_stdin_closed-}" ]; then
    exec <>"$2"
  fi
  return "$1"
}

@SETTINGS@
