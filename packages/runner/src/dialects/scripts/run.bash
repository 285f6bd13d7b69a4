# shellcheck shell=bash disable=SC2154,SC2015,SC2288,SC2034,SC2194,SC1001
# Runs one command. It is a single line, so that all of it is parsed before the command can change what its words
# mean, and `eval` keeps the command's syntax errors away from it. The space before the command keeps a leading
# dash from being an option of `eval`. In an && list a failure does not end the shell, but behind `builtin`,
# `set -e` still holds inside. BEFORE goes to the command's directory, and sets its variables.
{ case "@TYPED@" in 1) __ty_leftovers=(@STATUS@ "$_" "${PIPESTATUS[@]}") ;; esac; \
  \__ty_begin @NONCE@ @STATUS@ " @TRAITS@ "; \__ty_frame @COMMAND@ @LINES@ "@PROGRAM@"; \
  \__ty_is @STATUS@ "${__ty_leftovers[1]-}" && \: "$_"; } >/dev/null 2>&1; \
  @BEFORE@ \builtin eval "$__ty_opening "@COMMAND@"$__ty_closing" @REDIRECTIONS@ && \
  { \__ty_end 0; \__ty_return "$__ty_left" && :; } >/dev/null 2>&1 || \
  { \__ty_end $?; \__ty_return "$__ty_left" && :; } >/dev/null 2>&1
