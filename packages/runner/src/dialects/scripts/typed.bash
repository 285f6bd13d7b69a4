# shellcheck shell=bash disable=SC2154,SC2016,SC2034
# Reports each line that a person types, from PS0, which bash 4.4 and later expand between reading a line and running it.
__ty_ps0=''
if [[ -n $__ty_shared ]] && ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)); then
  # Older versions have the history's number right in a prompt, and wrong in a prompt hook.
  __ty_drawn='\[\e]'$__ty_token';P;$((__ty_number=HISTCMD));'$__ty_token'\a\]'
  # Reading the history takes a subshell, which our own lines must not pay for. So it runs only if __ty_ps0 gives one of
  # these keys, which it does while no command is posted. Before 5.2, reading a file takes a subshell too. There a line is
  # taken for ours if the one before was ours and the history has not grown.
  builtin declare -gA __ty_idle && __ty_idle=([x]=1 ['x ']=1) && builtin readonly __ty_idle
  __ty_ps0='${__ty_after_ours[__ty_added!=0]-}'
  ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 502)) || __ty_ps0='$(<"$__ty_posted")'
  __ty_ps0='${__ty_idle[x'$__ty_ps0']+$({ __ty_typed||:;} 2>/dev/null)}'
  # The number is noted again for the next line of a paste. A nested shell that inherits PS0 has no __ty_idle.
  __ty_ps0='${__ty_idle[x]+${__ty_idle[$((__ty_was=$?,__ty_added=HISTCMD-__ty_number,__ty_number=HISTCMD))]+}'$__ty_ps0'}'
fi

__ty_watch_typing() {
  __ty_after_ours=("${__ty_ran-}") __ty_ran='' __ty_posted=$__ty
  [[ -r $__ty ]] || __ty_posted=/dev/null
  if ! builtin shopt -q promptvars; then
    [[ ${PS0-} != *"$__ty_ps0"* ]] || PS0=${PS0//"$__ty_ps0"/}
  elif [[ ${PS0-} != *"$__ty_ps0"* ]]; then
    builtin printf -v PS0 %s "${PS0-}$__ty_ps0"
  fi
}

# It runs in a subshell.
__ty_typed() {
  local text='' certainty=new at
  if [[ -o history && ($__ty_agent || ${HISTFILE:-/dev/null} != /dev/null) ]] && builtin printf -v HISTTIMEFORMAT %s ''; then
    text=$(builtin history 1)
    text=${text#*[0-9][ *] }
  fi
  if [[ $__ty_added != 1 ]]; then
    # The line repeats the history's last, or is private. Whether that one would be kept today is for bash to say.
    certainty=perhaps
    builtin history -c
    builtin history -s -- "$text"
    [[ -n $(builtin history 1) ]] || text=''
  fi
  # A mark has a limit on its length.
  for ((at = 0; at < ${#text}; at += 4096)); do __ty_mark "T;$$;${text:at:4096}"; done
  __ty_mark "S;$$;$__ty_was;$certainty;${PWD-}"
}
