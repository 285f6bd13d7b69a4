# A preexec hook that reports each line that a person types. __ty_history keeps our own lines from it.
__ty_typed() {
  builtin emulate -L zsh -o noerrexit -o noerrreturn -o noxtrace
  local -i at
  __ty_keeps_line || return 0
  # A mark has a limit on its length.
  for (( at = 1; at <= $#1; at += 4096 )); do __ty_mark "T;$$;${1[at,at+4095]}"; done
  __ty_mark "S;$$;0;new;${PWD-}"
  __ty_running=1
} 2>/dev/null

__ty_typed_end() {
  [[ -z ${__ty_running-} ]] || __ty_mark "F;$$;$__ty_shown"
  __ty_running=''
}

# Options, HISTORY_IGNORE and the person's own hooks all have a say, and only zsh knows the outcome. So a subshell
# forgets all but this line, and shows whether it would save it.
__ty_keeps_line() {
  [[ -z ${HISTFILE-} ]] || __ty_had_histfile=1
  [[ -n $__ty_agent || ( ${HISTFILE-} != /dev/null && ( -n ${HISTFILE-} || -z ${__ty_had_histfile-} ) ) ]] || return 1
  (
    builtin unsetopt histsavebycopy histexpiredupsfirst histfcntllock
    HISTSIZE=1 SAVEHIST=1
    builtin fc -W $__ty.line
    [[ -s $__ty.line ]] && builtin : >|$__ty.line
  )
}
