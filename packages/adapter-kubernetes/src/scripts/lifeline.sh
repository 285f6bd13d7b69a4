# shellcheck shell=sh
# A pod's main process. The host writes a line to its stdin every $1 seconds, and the pod ends when this does: at most
# six such ticks after the last line. The fifth tick ends the counter, and the sixth finds the pipe broken.
command -v sleep >/dev/null || { echo 'The image has no sleep program.' >&2; exit 127; }
exec 3<&0
{
  while read -r _; do echo beat; done <&3 &
  while sleep "$1"; echo tick 2>/dev/null; do :; done
} | {
  ticks=0
  while [ "$ticks" -lt 5 ] && read -r word; do
    case $word in beat) ticks=0 ;; *) ticks=$((ticks + 1)) ;; esac
  done
  echo 'The Termyard host has gone silent.'
}
