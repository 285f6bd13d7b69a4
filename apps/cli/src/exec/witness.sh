#!/bin/sh
# Stays in the caller's process group, so it gets the signals that are sent to the whole group, and none that is sent to
# `termyard exec` alone. That tells the two apart, and the program gets each signal once.
#
#   $1     not empty if exec is in this group too
#   $2     not empty if the program leads a group of its own
#   stdin  lines from exec: the program's pid, then each signal that exec gets, and `stay` if the program leaves children
#   stdout open for as long as this lives, for guardian.sh
shared=$1 apart=$2 program='' seen=''
cd / || exit

# shellcheck disable=SC2317,SC2329 # The traps call it.
caught() {
  woken=1
  [ -n "$program" ] || return
  [ -z "$shared" ] || seen="$seen $1"
  [ -z "$apart" ] || kill -s "$1" -- "-$program"
}
for signal in HUP INT QUIT TERM USR1 USR2 ALRM; do
  # shellcheck disable=SC2064 # Each trap gets its own name.
  trap "caught $signal" "$signal"
done
echo ready

while :; do
  woken=''
  if ! read -r word; then
    [ -z "$woken" ] || continue
    # Only SIGKILL ends exec without a word.
    [ -z "$program" ] || kill -s KILL "$program"
    break
  fi
  case $word in
    stay) break ;;
    [0-9]*) program=$word ;;
    *)
      case "$seen " in
        *" $word "*) seen="${seen%%" $word"*}${seen#*" $word"}" ;;
        *) kill -s "$word" "$program" ;;
      esac
      ;;
  esac
done

[ -n "$apart" ] && [ -n "$program" ] || exit 0
while kill -s 0 -- "-$program"; do
  sleep 2 >/dev/null &
  wait
done
echo over
