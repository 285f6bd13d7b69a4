# What zsh adds to hooks.sh.
@COMMON@

__ty_drawn=$'%{\e]'$__ty_token';P;'$__ty_token$'\a%}'

__ty_before_command() {
  [[ ${PS1-} != *"$__ty_drawn"* ]] || PS1=${PS1//"$__ty_drawn"/}
  __ty_resume_preexec
  __ty_lift_options
  [[ -z ${aliases[cp]-}${aliases[mv]-}${aliases[rm]-}${aliases[ln]-} ]] || __ty_lift_aliases
}

__ty_after_command() {
  __ty_wrap_hooks
}

# As in hooks.bash. zsh parses all of an `eval` before it runs any, and prints none of it under `set -v`.
__ty_frame() {
  __ty_opening=${__ty_resume-}
  [[ $__ty_traits == *' whole '* ]] || __ty_parses "$1" || return 0
  [[ -z $__ty_opening && $__ty_traits != *' recalls '* ]] || __ty_replay
  # A command would be traced, and braces that silence it empty $_. A loop over no words does neither.
  __ty_closing=$'\n\n''for __ty_name in ${${__ty_ended::=$?}:+} ${${__ty_word_now::=$_}:+} ${${(A)__ty_pipes_now::=${pipestatus[@]}}:+}; do done'
}

__ty_parses() {
  builtin eval "\\return 0; { $1"$'\n}'
}

__ty_replay() {
  local pipefail=${options[pipefail]} word='"${__ty_word_left-}"' each natural=0 pipeline=''
  builtin emulate -L zsh
  __ty_word_left=${__ty_leftovers[2]-}
  __ty_opening="{ ${__ty_resume-}\\__ty_is $__ty_left $word && \\__ty_is 0 $word; } >/dev/null 2>&1;"
  # Braces would hide the pipeline from pipestatus, so it is left out where it would be traced.
  if [[ $__ty_traits == *' pipes '* && -z $__ty_resume && $#__ty_leftovers -gt 2 && $__ty_leftovers[1] == $__ty_left ]]; then
    for each in "${(@)__ty_leftovers[3,-1]}"; do
      pipeline+="${pipeline:+|}\\__ty_is $each $word"
      [[ $pipefail == on && $each == 0 ]] || natural=$each
    done
    [[ $natural == $__ty_left ]] || pipeline="! $pipeline"
    [[ $__ty_left == 0 ]] || pipeline+=' && :'
    __ty_opening="$pipeline;"
  fi
}

__ty_keep_leftovers() {
  __ty_leftovers=("$__ty_left" "${__ty_word_now-}" "${__ty_pipes_now[@]-}") __ty_word_now='' __ty_pipes_now=()
}

# Beside the guards, these are the options under which a word that bash takes as it is would abort the command:
# `--include=*.go`, `===`, `a[`. With CHECK_JOBS, `exit` only warns while there are jobs.
__ty_options=(noclobber normstarsilent nomatch equals badpattern nullglob cshnullglob checkjobs)

# Several are on by default, so they are turned off together.
__ty_lift_options() {
  local names=''
  for __ty_name in "${__ty_options[@]}"; do
    [[ ! -o $__ty_name || ${__ty_own_options-} == *" $__ty_name "* ]] || names+=" $__ty_name"
  done
  [[ -z $names ]] || { builtin eval "builtin unsetopt$names" && __ty_lifted+="builtin setopt$names;" }
}

__ty_each_option() {
  for __ty_name in "${__ty_options[@]}"; do "$1" "$__ty_name"; done
}

__ty_is_on() {
  [[ -o $1 ]]
}

__ty_read_alias() {
  __ty_text=${aliases[$1]-}
}

# hooks.bash says why. A trap function that fails makes zsh act as if it had been interrupted.
__ty_trap_abort() {
  TRAPURG() { { [[ -z ${__ty_pending-} ]] || return $((__ty_ended = 130)) } 2>/dev/null }
}
__ty_trap_abort

# Ours run first, to see $?, and last, to see the prompt that the others made.
__ty_wrap_hooks() {
  builtin emulate -L zsh
  [[ -z $__ty_agent ]] || builtin unset HISTFILE
  precmd_functions=(__ty_first ${precmd_functions:#__ty_(first|last)} __ty_last)
  [[ -z $__ty_shared ]] || preexec_functions=(${preexec_functions:#__ty_typed} __ty_typed)
  zshaddhistory_functions=(${zshaddhistory_functions:#__ty_history} __ty_history)
}

# A line that is only refused stays under the up arrow until the next one, so ours goes to a history of its own,
# which zsh drops again. Nor do the person's preexec hooks hear of it: they would log it, or put it in the title.
__ty_history() {
  builtin emulate -L zsh -o noerrexit -o noerrreturn
  [[ $1 == *__ty* ]] || return 0
  __ty_preexec=($__ty_preexec $preexec_functions) preexec_functions=()
  [[ ${(t)HISTFILE}${(t)HISTSIZE}${(t)SAVEHIST} != *readonly* ]] && builtin fc -p
}

__ty_resume_preexec() {
  [[ -n ${__ty_preexec-} ]] || return 0
  builtin emulate -L zsh
  preexec_functions=($__ty_preexec $preexec_functions) __ty_preexec=()
}

__ty_first() {
  __ty_shown=$? __ty_prompted=("$_" "${pipestatus[@]}")
  { __ty_end $__ty_shown; __ty_resume_preexec; __ty_typed_end } >/dev/null 2>&1
}

__ty_last() {
  {
    __ty_mark "H;$$;${__ty_shown-0};${PWD-}"
    [[ ${PS1-} == *"$__ty_drawn" || ! -o promptpercent ]] || PS1=${${PS1-}//"$__ty_drawn"/}$__ty_drawn
    __ty_wrap_hooks
  } >/dev/null 2>&1
}
