# shellcheck shell=sh disable=SC2154
# Runs one command, as run.bash does.
{ \__ty_begin @NONCE@ "@GATED@" "@UNSAVED@"; \__ty_return @STATUS@ && :; } >/dev/null 2>&1; \
  \command eval "${__ty_resume-} "@COMMAND@ @REDIRECTIONS@; \
  { __ty_status=$?; \__ty_end "$__ty_status"; \__ty_return "$__ty_status" && :; } >/dev/null 2>&1
