# shellcheck shell=sh disable=SC1090
# The file that a POSIX sh reads as its ENV.
@BEFORE@
__ty_rc=@READS_RC@
if [ -n "$__ty_rc" ] && [ -r "${ENV-}" ]; then command . "$ENV"; fi
@AFTER@
