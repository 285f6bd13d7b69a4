# shellcheck shell=sh disable=SC2154,SC3044,SC2034,SC2276,SC3033
# What a far shell adds to hooks.sh. No file is shared with it: code comes by typing, and all else goes back in marks.
# Names with ID in them exist in this shell alone, so a line that was meant for it does nothing in any other.

__ty_save() { :; }

__ty_mark() {
  case $1 in 'E;'*) __ty_send_stderr ;; esac
  builtin printf '\033]%s;%s;%s\007' "$__ty_token" "$1" "$__ty_token" >>"$__ty_out"
}

# Runs a standard program, whatever a command has done to PATH or defined under that name.
__ty_program() (
  PATH=$__ty_path
  exec "$@"
)

# __ty_takeID [CODE] readies the next command. Code that is long or secret is not on the line, and is asked for.
__ty_take@ID@() {
  __ty_echo_again
  __ty_remove_files
  if [ $# = 0 ]; then
    __ty_modes=$({ __ty_program stty -g && __ty_program stty -echo; } <"$__ty_in" 2>/dev/null) || :
    __ty_mark 'R;send;'
    builtin set -- "$(__ty_receive <"$__ty_in")"
    __ty_echo_again
  else
    builtin set -- "$(builtin printf %b "${1%@}")"
  fi
  __ty@ID@=''
  builtin eval "$1"
}

__ty_receive() {
  @RECEIVE@
}

# The template that runs a command is sent once. Each command sends only what goes in its slots.
__ty_fill() {
  __ty@ID@=@TEMPLATE@
}

__ty_echo_again() {
  [ -z "${__ty_modes-}" ] || __ty_program stty "$__ty_modes" <"$__ty_in" 2>/dev/null || :
  __ty_modes=''
}

# Only `input` and separate stderr need a file, and only while their command runs.
__ty_find_folder() {
  for __ty_name in "${TMPDIR-}" /tmp /dev/shm "${HOME-}"; do
    case $__ty_name in /*) ;; *) continue ;; esac
    # To busybox's `test`, root can write anywhere.
    __ty_put input "$__ty_name/.termyard-$__ty_token" '' 2>/dev/null
    if [ -f "$__ty_input" ]; then __ty_mark "R;folder;$__ty_name" && break; fi
    __ty_input=''
  done
  __ty_remove_files
}

# __ty_put stderr|input FILE CONTENT
__ty_put() {
  builtin eval "__ty_$1=\$2"
  (builtin umask 077 && builtin set -C && builtin printf %b "$3" >"$2") || :
}

__ty_send_stderr() {
  if [ -s "${__ty_stderr-}" ]; then
    __ty_mark 'R;stderr;'
    __ty_program cat "$__ty_stderr" >>"$__ty_out" || :
  fi
  __ty_remove_files
}

__ty_remove_files() {
  [ -n "${__ty_stderr-}${__ty_input-}" ] || return 0
  __ty_program rm -f ${__ty_stderr:+"$__ty_stderr"} ${__ty_input:+"$__ty_input"} || :
  __ty_stderr='' __ty_input=''
}

# Tells the shell's own exit from a connection that drops, and gives a shell that replaces it the exported variables.
__ty_leaving() {
  __ty_status=$?
  __ty_send_stderr
  __ty_mark "R;exit;$__ty_status"
  [ -n "${__ty_pending-}" ] && [ -n "$__ty_baseline" ] || return 0
  __ty_restore_guards
  __ty_settle_pagers
  builtin printf '%s\n' "$__ty_baseline" | __ty_send_lines baseline
  builtin export -p | __ty_send_lines exports
}

__ty_send_lines() {
  while IFS='' builtin read -r __ty_line; do __ty_mark "R;$1;$__ty_line"; done
}
