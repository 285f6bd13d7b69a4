# Runs one command, as run.bash does. zsh restores the tracing options when a function returns, so they are turned
# off here as well. If the command fails under `set -e`, the shell is about to exit, and that is then its end.
[[ -o posixargzero ]] || 0=${ZSH_ARGZERO-zsh}
{ [[ -z "@TYPED@" ]] || __ty_leftovers=(@STATUS@ "${__ty_prompted[@]}"); \
  \__ty_begin @NONCE@ @STATUS@ " @TRAITS@ "; \builtin set +xv; \__ty_frame @COMMAND@; \__ty_is @STATUS@ && :; } >/dev/null 2>&1; \
  { @BEFORE@ \builtin eval "$__ty_opening "@COMMAND@"$__ty_closing" @REDIRECTIONS@; } always { { \
    __ty_status=$?; \
    (( ${+functions[__ty_end]} )) || \builtin . @HOOKS@; \
    if [[ -o errexit && $__ty_status != 0 ]]; then __ty_ended=$__ty_status; else \__ty_end $__ty_status; fi; \
    \builtin set +xv; \
  } >/dev/null 2>&1; }; \__ty_return $__ty_left && :
