#compdef termyard
_termyard() {
  local -a found
  found=(${(f)"$(command termyard completion zsh -- "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
# Saved as _termyard on fpath, this file is itself the function.
if [[ $funcstack[1] == _termyard ]]; then
  _termyard "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _termyard termyard
fi
