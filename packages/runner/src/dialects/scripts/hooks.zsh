# What zsh adds to hooks.sh.
@COMMON@

__ty_drawn=$'%{\e]'$__ty_token';P;'$__ty_token$'\a%}'

__ty_before_command() {
  [[ ${PS1-} != *"$__ty_drawn"* ]] || PS1=${PS1//"$__ty_drawn"/}
  # With this option, `exit` only warns while there are jobs.
  [[ ! -o checkjobs ]] || { __ty_checked_jobs=1; builtin unsetopt checkjobs }
}

__ty_after_command() {
  [[ -z ${__ty_checked_jobs-} ]] || { __ty_checked_jobs=''; builtin setopt checkjobs }
  __ty_wrap_hooks
}

# Ours run first, to see $?, and last, to see the prompt that the others made.
__ty_wrap_hooks() {
  builtin emulate -L zsh
  [[ -z $__ty_agent ]] || builtin unset HISTFILE
  precmd_functions=(__ty_first ${precmd_functions:#__ty_(first|last)} __ty_last)
  zshaddhistory_functions=(__ty_history ${zshaddhistory_functions:#__ty_history})
}

__ty_history() {
  builtin emulate -L zsh -o noerrexit -o noerrreturn
  [[ $1 != *__ty* ]]
}

__ty_first() {
  { __ty_status=$?; __ty_end $__ty_status } >/dev/null 2>&1
}

__ty_last() {
  {
    __ty_mark "H;$$;${__ty_status-0};${PWD-}"
    [[ ${PS1-} == *"$__ty_drawn" || ! -o promptpercent ]] || PS1=${${PS1-}//"$__ty_drawn"/}$__ty_drawn
    __ty_wrap_hooks
  } >/dev/null 2>&1
}
