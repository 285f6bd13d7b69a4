# shellcheck shell=sh disable=SC2154,SC3044,SC2016,SC2043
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

# __ty_begin NONCE GATED UNSAVED. Tracing is off between commands, or it would show these lines; __ty_resume
# turns it back on as the command's first words.
__ty_begin() {
  case $- in *[xv]*) __ty_pause_tracing ;; esac
  [ -z "$3" ] || __ty_save "B$1"
  [ -n "${__ty_quiet-}" ] || __ty_pagers_off
  __ty_before_command
  __ty_pending=$1 __ty_gated=$2
  __ty_mark "B;$1"
}

# __ty_end STATUS. Called after the command, and again before the prompt in case the line was aborted.
__ty_end() {
  [ -n "${__ty_pending-}" ] || return 0
  __ty_mark "E;$__ty_pending;$1;${PWD-}"
  __ty_last_nonce=$__ty_pending __ty_pending='' __ty_resume=''
  case $- in *[xv]*) __ty_pause_tracing ;; esac
  [ -z "$__ty_shared" ] || __ty_pagers_back
  __ty_after_command
  __ty_save "E$__ty_last_nonce"
  [ -z "${__ty_gated-}" ] || __ty_gate
}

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

# __ty_override NAME VALUE adds a variable to __ty_pagers_off and __ty_pagers_back, which are built once
# because they run for every command. A variable that a command sets for itself is left alone from then on.
__ty_off='' __ty_back=''
__ty_override() {
  __ty_off="$__ty_off
    case \${__ty_own_$1-} in '') __ty_was_$1=\${$1+x\$$1}; builtin export $1=$2 ;; esac"
  __ty_back="$__ty_back
    case \${__ty_own_$1-}\${$1-}:\${__ty_was_$1-} in
      ${2}:) builtin unset $1 ;;
      ${2}:x*) $1=\${__ty_was_$1#x} ;;
      *) __ty_own_$1=y ;;
    esac"
}

for __ty_pair in @OVERRIDES@; do __ty_override "${__ty_pair%%=*}" "${__ty_pair#*=}"; done
builtin eval "__ty_pagers_off() { __ty_quiet=1 $__ty_off
  }
  __ty_pagers_back() { __ty_quiet='' $__ty_back
  }"
builtin unset __ty_off __ty_back __ty_pair
