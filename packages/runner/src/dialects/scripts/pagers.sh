# shellcheck shell=sh disable=SC2154
# Pagers and vi read keys from the terminal even when stdin is closed.
__ty_unattended() {
  case ${__ty_traits-} in *' gated '*) return 1 ;; esac
  [ -n "${__ty_pending-}" ]
}

# A pager only copies if its output is a pipe. Its exit code comes back on descriptor 3.
__ty_page() {
  if __ty_unattended && [ -t 1 ]; then
    { __ty_code=$({ { env "$@" 3>&- 4>&- && echo 0 >&3 || echo "$?" >&3; } | cat >&4; } 3>&1); } 4>&1
    return "${__ty_code:-1}"
  fi
  env "$@"
}

# vim turns to its stderr for keys. It would wait on a terminal or a pipe, and gives up on a file.
__ty_edit() {
  if __ty_unattended; then
    env "$@" 2>|"$__ty.edit" && __ty_code=0 || __ty_code=$?
    cat "$__ty.edit" >&2
    return "$__ty_code"
  fi
  env "$@"
}

if command -v less >/dev/null; then less() { __ty_page less "$@"; }; fi
if command -v more >/dev/null; then more() { __ty_page more "$@"; }; fi
if command -v vi >/dev/null; then vi() { __ty_edit vi "$@"; }; fi
if command -v vim >/dev/null; then vim() { __ty_edit vim "$@"; }; fi
