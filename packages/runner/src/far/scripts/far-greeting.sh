# shellcheck shell=sh disable=SC2016,SC2154,SC1001,SC1012
# The one line that is typed to what may be a shell. It says which shell it is, and runs the code that it is then sent.
# Our own shells cannot unset __ty, so the line does nothing if a connection drops and one of them gets it.
 unset __ty && { __ty_modes=$({ \stty -g && \stty -echo; } 2>/dev/null) || :; \
  \printf '\033]%s;R;hello;%s;%s\007' @TOKEN@ \
  "$$ $- ${BASH_VERSION+bash}${ZSH_VERSION+zsh} $({ [ -t 0 ] && : </dev/tty && \echo tty; } 2>/dev/null)" @TOKEN@; \
  \eval "$(@RECEIVE@)"; }
