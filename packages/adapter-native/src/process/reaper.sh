# shellcheck shell=sh
# Outlives the host, to end its sessions and remove its folders when it is killed and cannot.
# Each line of input is "NUMBER ITEM" to remember a session id or a folder, or "NUMBER" to forget it.
while read -r number item; do
  if [ -n "$item" ]; then eval "item_$number=\$item"; else unset "item_$number"; fi
done

sessions=' '
set --
for name in $(set | sed -n 's/^\(item_[0-9]*\)=.*/\1/p'); do
  eval "item=\$$name"
  case $item in
    /*) set -- "$@" "$item" ;;
    *) sessions="$sessions$item " ;;
  esac
done

signal_members() {
  if [ -d /proc/self ]; then
    # The session is the fourth field after the bracketed name.
    cat /proc/[0-9]*/stat | sed -n 's/^\([0-9]*\) .*) [^Z] [0-9]* [0-9]* \([0-9]*\) .*/\1 \2/p'
  else
    ps -A -o pid= -o pgid=
  fi | while read -r pid session; do
    case $sessions in *" $session "*) kill -s "$1" "$pid" && echo "$pid" ;; esac
  done
}

if [ "$sessions" != ' ' ] && [ -n "$(signal_members HUP)" ]; then
  sleep 1
  signal_members KILL
fi
[ $# -eq 0 ] || rm -rf -- "$@"
