# shellcheck shell=sh disable=SC1090,SC2154,SC2034
# The file that a POSIX sh reads as its ENV.
# An error ends a file that `command .` reads, and nothing more.
__ty_leave_rc() { { : "${__ty_never_set?}"; } 2>/dev/null; }
@BEFORE@
__ty_system_profile=/etc/profile __ty_profile=''
if [ -r ~/.profile ]; then __ty_profile=~/.profile; fi
@PROFILE@
__ty_rc=@READS_RC@
if [ -n "$__ty_rc" ] && [ -r "${ENV-}" ]; then command . "$ENV" @STDIN@; fi
@AFTER@
