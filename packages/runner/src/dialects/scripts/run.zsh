# Runs one command, as run.bash does. zsh restores the tracing options when a function returns, so they are turned
# off here as well. After a failure under `set -e` the shell is about to exit, and that is then the command's end.
[[ -o posixargzero ]] || 0=${ZSH_ARGZERO-zsh}
{ \__ty_begin @NONCE@ "@GATED@" "@UNSAVED@"; \builtin set +xv; \__ty_return @STATUS@ && :; } >/dev/null 2>&1; \
  { \builtin eval "${__ty_resume-} "@COMMAND@ @REDIRECTIONS@; } always { { \
    __ty_status=$?; \
    (( ${+functions[__ty_end]} )) || \builtin . @HOOKS@; \
    [[ -o errexit && $__ty_status != 0 ]] || \__ty_end $__ty_status; \
    \builtin set +xv; \
  } >/dev/null 2>&1; }
