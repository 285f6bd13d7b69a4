# shellcheck shell=bash disable=SC2154,SC2016,SC2178,SC2179,SC2128,SC2034
# Our part in bash's prompt, beside whatever else a person has put there.

# Our first prompt hook sees $?, and ends a command that was aborted before other hooks print anything. Our last
# sees the prompt that they made. Both are short: bash-preexec takes seconds to tidy a long PROMPT_COMMAND.
__ty_first_hook='{ __ty_first "$_"&&: "$_";} &>/dev/null'
__ty_last_hook='{ \eval "$__ty_z";} &>/dev/null'
# A function cannot see the DEBUG trap. Printing it to a closed stdout is the cheap way to ask whether there is one,
# and one that has been muffled clears the flag. Each command names __ty, by which a muffled trap knows it for ours.
__ty_z='__ty_bare=1; \builtin trap -p DEBUG ${__ty+} >&- || [[ $__ty_bare == 0 ]] || \eval "$__ty_y"; __ty_last'
__ty_y='__ty_muffle "$(\builtin trap -p DEBUG)"'

# Apart from the repair, because bash copies a function's body at each call, and this runs twice a command.
__ty_check_prompt_command() {
  case ${PROMPT_COMMAND[*]-} in
    "$__ty_first_hook"*"$__ty_last_hook" | "${__ty_displaced-.}") ;;
    *) __ty_wrap_prompt_command ;;
  esac
}

__ty_wrap_prompt_command() {
  local idle='{ __ty_is $?&&:;} &>/dev/null' index hook
  if ! builtin printf -v PROMPT_COMMAND %s "${PROMPT_COMMAND-}" 2>/dev/null; then
    # It is read-only, as on machines that audit their shells. The prompt then carries both marks.
    hook='\[\e]'$__ty_token';H;$$;$?;$PWD;'$__ty_token'\a\]'
    PS1=${PS1//"$__ty_drawn"/}
    PS1=$hook${PS1//"$hook"/}$__ty_drawn
    return 0
  fi
  # A tool that also puts itself first and last is given its way, when it comes back with the same arrangement.
  [[ ${PROMPT_COMMAND[*]} != *"$__ty_first_hook"*"$__ty_last_hook"* ]] || __ty_displaced=${PROMPT_COMMAND[*]}
  for index in "${!PROMPT_COMMAND[@]}"; do
    [[ ${PROMPT_COMMAND[index]} == *__ty_* ]] || continue
    # Others may have written around the old calls, so these are made idle, and cut only where they are whole lines.
    hook=$'\n'${PROMPT_COMMAND[index]}$'\n'
    while [[ $hook == *"$__ty_first_hook"* ]]; do hook=${hook%%"$__ty_first_hook"*}$idle${hook#*"$__ty_first_hook"}; done
    while [[ $hook == *"$__ty_last_hook"* ]]; do hook=${hook%%"$__ty_last_hook"*}$idle${hook#*"$__ty_last_hook"}; done
    while [[ $hook == *$'\n'"$idle"$'\n'* ]]; do hook=${hook%%$'\n'"$idle"$'\n'*}$'\n'${hook#*$'\n'"$idle"$'\n'}; done
    hook=${hook#$'\n'}
    PROMPT_COMMAND[index]=${hook%$'\n'}
    [[ -n ${PROMPT_COMMAND[index]} || $index == 0 ]] || builtin unset -v "PROMPT_COMMAND[$index]"
  done
  # Copied, because under `set -u` it is an error to count the elements of what is no array.
  local hooks=("${PROMPT_COMMAND[@]}")
  ((${#hooks[@]} < 2)) || PROMPT_COMMAND=("${hooks[@]}")
  PROMPT_COMMAND=$__ty_first_hook${PROMPT_COMMAND:+$'\n'$PROMPT_COMMAND}
  # Before 5.1, bash runs the first element alone.
  if ((${#hooks[@]} > 1 && BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
    PROMPT_COMMAND+=("$__ty_last_hook")
  else
    PROMPT_COMMAND+=$'\n'$__ty_last_hook
  fi
  builtin export -n PROMPT_COMMAND
}

__ty_first() {
  __ty_shown=$?
  [[ -z ${__ty_pending-} ]] || __ty_end "$__ty_shown"
  [[ -n ${__ty_ran-} || -z $__ty_ps0 ]] || __ty_mark "F;$$;$__ty_shown"
  [[ $__ty_shown == 0 ]] || __ty_return "$__ty_shown"
}

__ty_last() {
  __ty_mark "H;$$;${__ty_shown-0};${PWD-}"
  [[ ${PS1-} == *"$__ty_drawn" ]] || { PS1=${PS1-} && PS1=${PS1//"$__ty_drawn"/}$__ty_drawn; }
  [[ -z $__ty_ps0 ]] || __ty_watch_typing
  [[ ${PS0-} != *'${ __bp_'* ]] || PS0=${PS0//'${ __bp_'/'${ __ty_is_posted || __bp_'}
  __ty_check_prompt_command
}

# History tools look up the last line of the history from a DEBUG trap. For a line of ours they would find the
# person's last command, and log it again. So their trap, as `trap -p` gives it, is made to pass over our lines.
__ty_muffle() {
  builtin eval "builtin set -- $1"
  [[ $# == 4 && -n $3 ]] || return 0
  builtin trap -- 'case $((__ty_bare=0))$BASH_COMMAND in *__ty* | 0: | 0:\ \"\$_\") ;; *) '"$3"$'\n;; esac' DEBUG
}

# From bash 5.3 on, bash-preexec uses PS0 for that, where the line is not known. Ours comes with a posted command.
__ty_is_posted() {
  local line
  builtin read -r -n 2 line <"$__ty" || :
  [[ -n $line ]]
} 2>/dev/null
