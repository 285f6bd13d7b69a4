# shellcheck shell=bash disable=SC2154,SC2016,SC2178,SC2179,SC2128,SC2046,SC2034,SC1090
# What bash adds to hooks.sh. It keeps to bash 3.2, which macOS ships.
@COMMON@

__ty_drawn='\[\e]'$__ty_token';P;'$__ty_token'\a\]'

__ty_before_command() {
  __ty_ran=1
  [[ ${PS1-} != *"$__ty_drawn"* ]] || PS1=${PS1//"$__ty_drawn"/}
  [[ $__ty_in == /dev/tty ]] || __ty_remind_of_traps
  if [[ -o noclobber || ${BASHOPTS-cdspell} == *cdspell* || $BASHOPTS == *failglob* ]]; then
    __ty_each_option __ty_lift_option
  fi
  [[ $BASH_VERSINFO != 3 && -z ${BASH_ALIASES[cp]-}${BASH_ALIASES[mv]-}${BASH_ALIASES[rm]-}${BASH_ALIASES[ln]-} ]] ||
    __ty_lift_aliases
}

# It runs first after a command, because the parser must be reset before anything else is parsed.
__ty_after_command() {
  [[ ${__ty_status-0} == 0 ]] || __ty_reset_parser
  [[ -z ${__ty_int_trap-} ]] || { __ty_int_trap='' && builtin . "$__ty.trap"; }
  [[ -z $__ty_agent || ${HISTFILE-} == /dev/null ]] || builtin printf -v HISTFILE /dev/null 2>/dev/null
  [[ ${HISTIGNORE-} == *__ty* ]] || HISTIGNORE="*__ty*${HISTIGNORE:+:$HISTIGNORE}"
  __ty_check_prompt_command
}

# After an unclosed $( in eval, bash 5.2's parser writes outside its stack of delimiters, and may crash later.
# A plain syntax error resets that stack. It would end the shell under `set -e`, even in an || list.
__ty_reset_parser() {
  local flags=$-
  builtin set +e
  builtin eval ')' 2>/dev/null || :
  [[ $flags != *e* ]] || builtin set -e
}

# __ty_frame COMMAND LINES PROGRAM makes the code that goes around the command inside its `eval`, where $_ and PIPESTATUS
# are still the command's own. It is left out if the command is incomplete, and would take it for its own text.
# PROGRAM is the one that the command runs, if that is all it does. The name may yet stand for shell code, or for a `cd`.
__ty_frame() {
  [[ -z $3 || -d $3 ]] || builtin declare -F "$3" || builtin alias "$3" || __ty_traits+='inert '
  __ty_opening=${__ty_resume-}
  [[ $__ty_traits == *' whole '* ]] || __ty_is_complete "$@" || return 0
  [[ -z $__ty_opening && $__ty_traits != *' pipes '* ]] || __ty_replay
  # Under `set -v` this line would be printed.
  [[ $__ty_traits${__ty_resume-} == *-v* ]] ||
    __ty_closing=$'\n\n''{ __ty_ended=("$?" "$_" "${PIPESTATUS[@]}"); } &>/dev/null'
}

__ty_is_complete() {
  if [[ $2 == one && $- != *e* ]]; then
    __ty_parses "$1" || ! __ty_reset_parser
  else
    # After some errors bash goes on to run the next line, but never in a subshell.
    (builtin set +e && __ty_parses "$1")
  fi
}

__ty_replay() {
  local again='\__ty_is '$__ty_left' "${__ty_leftovers[1]-}" && \__ty_is 0 "${__ty_leftovers[1]-}"'
  [[ $__ty_traits != *' pipes '* ]] || __ty_replay_pipeline
  __ty_opening="{ ${__ty_resume-}$again; } &>/dev/null;"
}

__ty_parses() {
  builtin eval "\\return 0; { $1"$'\n}'
}

__ty_keep_leftovers() {
  __ty_leftovers=("${__ty_ended[@]}")
  __ty_ended=('')
}

# PIPESTATUS cannot be assigned, so a pipeline with the same statuses is run. `again` is the caller's.
__ty_replay_pipeline() {
  local status pipeline='' natural=0
  ((${#__ty_leftovers[@]} > 2)) && [[ ${__ty_leftovers[0]} == "$__ty_left" ]] || return 0
  for status in "${__ty_leftovers[@]:2}"; do
    pipeline+="${pipeline:+|}\\__ty_is $status "'"${__ty_leftovers[1]-}"'
    [[ -o pipefail && $status == 0 ]] || natural=$status
  done
  [[ $natural == "$__ty_left" ]] || pipeline="! $pipeline"
  [[ $__ty_left == 0 ]] || pipeline+=' && :'
  again+="; $pipeline"
}

__ty_each_option() {
  "$1" noclobber
  "$1" cdspell
  "$1" failglob
}

__ty_is_on() {
  if [[ $1 == noclobber ]]; then [[ -o noclobber ]]; else builtin shopt -q "$1"; fi
}

__ty_turn() {
  local how=-u kind=--
  [[ $1 == off ]] || how=-s
  [[ $2 != noclobber ]] || kind=-o
  builtin shopt "$how" "$kind" "$2"
}

if [[ $BASH_VERSINFO != 3 ]]; then
  __ty_read_alias() { __ty_text=${BASH_ALIASES[$1]-}; }
fi

# A shell that traps SIGINT goes on with the command after an interrupt. So the runner sends SIGURG too, which is
# harmless where nobody traps it, and this interrupts the shell again with the trap put aside.
# It uses a file, because a subshell would be interrupted along with the command's processes.
# With no terminal, bash also goes on if the program that it waited for did not die of the interrupt. It has gone on
# if it is still reading the command's file.
__ty_abort() {
  [[ -n ${__ty_pending-} ]] || return 0
  if [[ -z ${__ty_int_trap-} ]]; then
    if builtin trap -p INT >|"$__ty.trap" && [[ -s $__ty.trap ]]; then
      __ty_int_trap=1
    elif [[ $__ty_in == /dev/tty || ${FUNCNAME[*]} != *source ]]; then
      return 0
    fi
  fi
  __ty_ended=130
  builtin trap - INT
  builtin kill -INT $$
}

# With no terminal, bash forgets that other traps are due when it runs the one for SIGINT. One for SIGCHLD reminds
# it, but would swallow a SIGINT that is not trapped. Printing a trap to a closed stdout fails if there is one.
__ty_remind_of_traps() {
  if ! builtin trap -p INT >&-; then
    ! builtin trap -p CHLD >&- || { builtin trap '#' CHLD && __ty_reminds=1; }
  elif [[ -n ${__ty_reminds-} ]]; then
    builtin trap - CHLD && __ty_reminds=''
  fi
}

__ty_trap_abort() {
  builtin trap '{ __ty_abort; } >/dev/null 2>&1' URG
}
__ty_trap_abort

@PROMPT@
@TYPED@

# A command cannot unset these.
readonly -f $(builtin compgen -A function __ty_) 2>/dev/null
