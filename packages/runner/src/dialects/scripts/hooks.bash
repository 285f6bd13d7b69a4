# shellcheck shell=bash disable=SC2154,SC2016,SC2178,SC2179,SC2128,SC2046
# What bash adds to hooks.sh. It keeps to bash 3.2, which macOS ships.
@COMMON@

__ty_drawn='\[\e]'$__ty_token';P;'$__ty_token'\a\]'

__ty_before_command() {
  [[ ${PS1-} != *"$__ty_drawn"* ]] || PS1=${PS1//"$__ty_drawn"/}
}

__ty_after_command() {
  # After an unclosed $( in eval, bash 5.2's parser writes outside its stack of delimiters, and may crash
  # later. A plain syntax error resets that stack.
  [[ ${__ty_status-0} == 0 ]] || builtin eval ')' 2>/dev/null || :
  [[ -z $__ty_agent || ${HISTFILE-} == /dev/null ]] || builtin printf -v HISTFILE /dev/null 2>/dev/null
  [[ ${HISTIGNORE-} == *__ty* ]] || HISTIGNORE="*__ty*${HISTIGNORE:+:$HISTIGNORE}"
  __ty_check_prompt_command
}

# Apart from the repair, because bash copies a function's body at each call, and this runs twice a command.
__ty_check_prompt_command() {
  [[ ${PROMPT_COMMAND[*]-} == '{ __ty_first && :; } >/dev/null 2>&1'*'{ __ty_last; } >/dev/null 2>&1' ]] ||
    __ty_wrap_prompt_command
}

# Ours run first, to see $?, and last, to see the prompt that the others made.
__ty_wrap_prompt_command() {
  local first='{ __ty_first && :; } >/dev/null 2>&1' last='{ __ty_last; } >/dev/null 2>&1' index
  if ! builtin printf -v PROMPT_COMMAND %s "${PROMPT_COMMAND-}" 2>/dev/null; then
    # It is read-only, as on machines that audit their shells. The prompt then carries both marks.
    local opening='\[\e]'$__ty_token';H;$$;$?;$PWD;'$__ty_token'\a\]'
    __ty_before_command
    PS1=$opening${PS1//"$opening"/}$__ty_drawn
    return 0
  fi
  for index in "${!PROMPT_COMMAND[@]}"; do
    # Others have written around the old calls, so these are disarmed rather than cut out.
    [[ ${PROMPT_COMMAND[index]} == *__ty_* ]] || continue
    PROMPT_COMMAND[index]=${PROMPT_COMMAND[index]//__ty_first/__ty_return \$?}
    PROMPT_COMMAND[index]=${PROMPT_COMMAND[index]//__ty_last/__ty_return \$? || :}
  done
  PROMPT_COMMAND=$first$'\n'$PROMPT_COMMAND
  # Before 5.1, bash runs the first element alone.
  if ((${#PROMPT_COMMAND[@]} > 1 && BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
    PROMPT_COMMAND+=("$last")
  else
    PROMPT_COMMAND+=$'\n'$last
  fi
  builtin export -n PROMPT_COMMAND
}

__ty_first() {
  __ty_status=$?
  [[ -z ${__ty_pending-} ]] || __ty_end "$__ty_status"
  [[ $__ty_status == 0 ]] || __ty_return "$__ty_status"
}

__ty_last() {
  __ty_mark "H;$$;${__ty_status-0};${PWD-}"
  [[ ${PS1-} == *"$__ty_drawn" ]] || { __ty_before_command && PS1=${PS1-}$__ty_drawn; }
  __ty_check_prompt_command
}

# A command cannot unset these.
readonly -f $(builtin compgen -A function __ty_) 2>/dev/null
