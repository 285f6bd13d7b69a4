# shellcheck shell=sh disable=SC2188,SC2016
# Stands in for an editor, as `true` would, and tells the runner which file it was meant for: the last argument.
file=''
for file; do :; done
{ printf '\033]%s;D;%s;%s\007' @TOKEN@ "${file##*/}" @TOKEN@ >>@OUT@; } 2>/dev/null
exit 0
