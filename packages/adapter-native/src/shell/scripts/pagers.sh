# shellcheck shell=sh
# A pager reads keys from the terminal even when stdin is closed, unless its output is a pipe.
__ty_page() {
  if [ -n "${__ty_pending-}" ] && [ -z "${__ty_gated-}" ] && [ -t 1 ]; then
    env "$@" | cat
  else
    env "$@"
  fi
}
less() { __ty_page less "$@"; }
more() { __ty_page more "$@"; }
