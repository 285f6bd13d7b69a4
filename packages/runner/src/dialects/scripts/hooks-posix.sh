# shellcheck shell=sh disable=SC2154,SC2016,SC3044,SC2034,SC3028,SC3049
# What a POSIX sh adds to hooks.sh. It has no prompt hook, so both prompt marks are part of PS1.
\alias builtin=\\command
@COMMON@

__ty_hooked=$(builtin printf '\033]%s;H;$$;$?;${PWD-};%s\007' "$__ty_token" "$__ty_token")
__ty_drawn=$(builtin printf '\033]%s;P;%s\007' "$__ty_token" "$__ty_token")

__ty_before_command() {
  case $- in *C*) __ty_lift_option noclobber ;; esac
  __ty_lift_aliases
}

# As in hooks.bash.
__ty_frame() {
  __ty_opening=${__ty_resume-}
  case $__ty_traits in *' whole '*) ;; *) __ty_parses "$1" || return 0 ;; esac
  __ty_opening="{ ${__ty_resume-}\\__ty_is $__ty_left \"\${__ty_word_left-}\" && \\__ty_is 0 \"\${__ty_word_left-}\"; } >/dev/null 2>&1;"
  __ty_closing='

{ __ty_ended=$? __ty_after=${_-}; } >/dev/null 2>&1'
}

__ty_parses() {
  builtin eval "\\return 0; { $1
}"
}

# A long word is not kept, because under `set -a` it would be in every program's environment.
__ty_keep_leftovers() {
  __ty_word_left=${__ty_after-} __ty_after=''
  [ "${#__ty_word_left}" -le 4096 ] || __ty_word_left=''
}

__ty_each_option() {
  "$1" noclobber
}

__ty_is_on() {
  case $- in *C*) return 0 ;; esac
  return 1
}

__ty_turn() {
  if [ "$1" = on ]; then builtin set -C; else builtin set +C; fi
}

# hooks.bash says why. Here an expansion error ends the `eval`, and leaves the trap as it is.
__ty_abort() {
  [ -n "${__ty_pending-}" ] && builtin trap >|"$__ty.traps" || return 0
  while builtin read -r __ty_line; do
    case $__ty_line in *"' INT") __ty_ended=130 && : "${__ty_aborted?}" ;; esac
  done <"$__ty.traps"
}

__ty_trap_abort() {
  builtin trap '{ __ty_abort; } >/dev/null 2>&1' URG
}
__ty_trap_abort

__ty_after_command() {
  [ -z "$__ty_agent" ] || HISTFILE=/dev/null
  case ${PS1-} in "$__ty_hooked"*"$__ty_drawn") return 0 ;; esac
  for __ty_part in "$__ty_hooked" "$__ty_drawn"; do
    case ${PS1-} in *"$__ty_part"*) PS1=${PS1%%"$__ty_part"*}${PS1#*"$__ty_part"} ;; esac
  done
  PS1=$__ty_hooked${PS1-}$__ty_drawn
}

\unalias builtin
