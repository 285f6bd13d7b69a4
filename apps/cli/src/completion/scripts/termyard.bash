# shellcheck shell=bash
_termyard() {
  local word
  COMPREPLY=()
  # The line, and not COMP_WORDS, in which bash has split workspace::name at its colons.
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
    command termyard completion bash -- "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null
  )
}
complete -o default -F _termyard termyard
