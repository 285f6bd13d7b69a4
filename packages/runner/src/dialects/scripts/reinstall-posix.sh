# shellcheck shell=sh disable=SC1091
{ \command . @HOOKS@; } >/dev/null 2>&1
