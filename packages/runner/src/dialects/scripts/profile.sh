# shellcheck shell=sh disable=SC1090,SC2154,SC2123,SC2317,SC2162,SC3044,SC2030,SC2031,SC2043,SC2195
# Takes from the login profile, __ty_profile, what a caller that never had a login shell lacks: directories for PATH,
# and variables that are not set. A subshell reads it, so that nothing else of it can reach this shell. On macOS the
# system's profile has a PATH worth having by itself.
if [ -n "$__ty_profile" ] || [ -x /usr/libexec/path_helper ]; then
  (
    __ty_report() {
      set +a
      export __ty_login_path="$PATH"
      for __ty_name in @NAMES@; do unset "$__ty_name"; done
      export -p >|"$__ty.login"
    }
    trap __ty_report EXIT
    read() { __ty_guard_read "$@"; }
    alias exec=:
    if [ -n "${BASH_VERSION-}" ]; then
      # Most profiles read the rc file, whose turn comes next.
      eval 'source() { [[ $1 -ef ~/.bashrc ]] || builtin . "$@"; }; .() { source "$@"; }'
    fi
    if [ -r "$__ty_system_profile" ]; then . "$__ty_system_profile"; fi
    if [ -n "$__ty_profile" ]; then . "$__ty_profile"; fi
  ) <"$__ty.empty" >/dev/null 2>&1
  __ty_login_path=''
  if [ -r "$__ty.login" ]; then . "$__ty.login" 2>/dev/null; fi
  __ty_rest=$__ty_login_path:
  case @LEADS@:$__ty_login_path in 1:?*) __ty_rest=$PATH: PATH=$__ty_login_path ;; esac
  while [ -n "$__ty_rest" ]; do
    __ty_word=${__ty_rest%%:*} __ty_rest=${__ty_rest#*:}
    case :$PATH:: in *":$__ty_word:"*) ;; *) PATH=$PATH:$__ty_word ;; esac
  done
  export PATH
  unset __ty_login_path
fi
