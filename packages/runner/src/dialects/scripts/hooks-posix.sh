# shellcheck shell=sh disable=SC2154,SC2016,SC3044
# What a POSIX sh adds to hooks.sh. It has no prompt hook, so both prompt marks are part of PS1.
\alias builtin=\\command
@COMMON@

__ty_opening=$(builtin printf '\033]%s;H;$$;$?;${PWD-};%s\007' "$__ty_token" "$__ty_token")
__ty_drawn=$(builtin printf '\033]%s;P;%s\007' "$__ty_token" "$__ty_token")

__ty_before_command() {
  :
}

__ty_after_command() {
  [ -z "$__ty_agent" ] || HISTFILE=/dev/null
  case ${PS1-} in "$__ty_opening"*"$__ty_drawn") return 0 ;; esac
  for __ty_part in "$__ty_opening" "$__ty_drawn"; do
    case ${PS1-} in *"$__ty_part"*) PS1=${PS1%%"$__ty_part"*}${PS1#*"$__ty_part"} ;; esac
  done
  PS1=$__ty_opening${PS1-}$__ty_drawn
}

\unalias builtin
