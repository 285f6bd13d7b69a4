# shellcheck shell=sh
# Outlives the host, to end its sessions and remove its folders when it is killed and cannot. Lines of input:
#   NUMBER ITEM   remember a folder, or a session id and perhaps the marker of its family
#   NUMBER        forget it
#   spare ITEM    another process has taken it over. That may be a later version, so this line and the items keep their form.
#   ...?          a line that was cut short
# Its argument is `proc` where /proc is to be read.
table=$1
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

list_from_proc() {
  # The session is the fourth field after the bracketed name.
  cat /proc/[0-9]*/stat | sed -n 's/^\([0-9]*\) .*) [^Z] [0-9]* [0-9]* \([0-9]*\) .*/\1 \2/p' |
    while read -r pid session; do
      case $sessions in *" $session "*) echo "$pid" ;; esac
    done
  # Those that have left the session, as with setsid, still have the marker.
  [ -z "$markers" ] || grep -l -F -e "$markers" /proc/[0-9]*/environ | sed 's/[^0-9]//g'
}

# The ps of macOS gives no session. So this takes the leader's group, what was signalled before, and their descendants.
list_from_ps() {
  ps -A -o pid= -o ppid= -o pgid= | awk -v roots="$sessions$signalled " '
    { parent[$1] = $2; if (index(roots, " " $1 " ") || index(roots, " " $3 " ")) root[$1] = 1 }
    END { for (pid in parent) for (up = pid; up > 1 && !seen[pid, up]++; up = parent[up]) if (up in root) print pid }'
  # shellcheck disable=SC2009 # pgrep cannot look in the environment
  [ -z "$markers" ] || ps axeww -o pid= -o command= | grep -F -e "$markers" | awk '{ print $1 }'
}

list_members() {
  if [ "$table" = proc ]; then list_from_proc; else list_from_ps; fi
}

signal_members() {
  for pid in $(list_members | sort -u); do kill -s "$1" "$pid" && printf '%s ' "$pid"; done
}

signalled=''
[ "$sessions" = ' ' ] || signalled=$(signal_members HUP)
if [ -n "$signalled" ]; then
  sleep 1
  signal_members KILL
fi
[ $# -eq 0 ] || rm -rf -- "$@"
