# shellcheck shell=sh
# Outlives the host, to end its sessions and remove its folders when it is killed and cannot. Lines of input:
#   NUMBER ITEM   remember a folder, or a session id and perhaps the marker of its family
#   NUMBER        forget it
#   spare ITEM    another process has taken it over. That may be a later version, so this line and the items keep their form.
#   ...?          a line that was cut short
nl='
'
spared=$nl
while read -r number item; do
  case $number$item in *'?') continue ;; esac
  if [ "$number" = spare ]; then
    spared=$spared$item$nl
  elif [ -n "$item" ]; then
    eval "item_$number=\$item"
  else
    unset "item_$number"
  fi
done

sessions=' '
markers=''
set --
for name in $(set | sed -n 's/^\(item_[0-9]*\)=.*/\1/p'); do
  eval "item=\$$name"
  case $spared in *"$nl$item$nl"*) continue ;; esac
  case $item in
    /*) set -- "$@" "$item" ;;
    *' '*) sessions="$sessions${item% *} " markers="${markers:+$markers$nl}TERMYARD_FAMILY=${item#* }" ;;
    *) sessions="$sessions$item " ;;
  esac
done

list_members() {
  if [ -d /proc/self ]; then
    # The session is the fourth field after the bracketed name.
    cat /proc/[0-9]*/stat | sed -n 's/^\([0-9]*\) .*) [^Z] [0-9]* [0-9]* \([0-9]*\) .*/\1 \2/p'
  else
    ps -A -o pid= -o pgid=
  fi | while read -r pid session; do
    case $sessions in *" $session "*) echo "$pid" ;; esac
  done
  # Those that have left the session, as with setsid, still have the marker.
  [ -z "$markers" ] || grep -l -F -e "$markers" /proc/[0-9]*/environ | sed 's/[^0-9]//g'
}

signal_members() {
  for pid in $(list_members | sort -u); do kill -s "$1" "$pid" && echo "$pid"; done
}

if [ "$sessions" != ' ' ] && [ -n "$(signal_members HUP)" ]; then
  sleep 1
  signal_members KILL
fi
[ $# -eq 0 ] || rm -rf -- "$@"
