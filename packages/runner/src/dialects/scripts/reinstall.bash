# shellcheck shell=bash disable=SC1091
# Our functions are read-only, so if one is there, all are.
{ \builtin declare -F __ty_begin || \builtin . @HOOKS@; } >/dev/null 2>&1
