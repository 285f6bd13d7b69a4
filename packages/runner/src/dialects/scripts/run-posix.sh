# shellcheck shell=sh disable=SC2154,SC2034,SC2194,SC3028,SC1001
# Runs one command, as run.bash does.
{ case "@TYPED@" in 1) __ty_word_left=${_-} ;; esac; \
  \__ty_begin @NONCE@ @STATUS@ " @TRAITS@ "; \__ty_frame @COMMAND@; \__ty_return @STATUS@ && :; } >/dev/null 2>&1; \
  @BEFORE@ \command eval "$__ty_opening "@COMMAND@"$__ty_closing" @REDIRECTIONS@; \
  { \__ty_end $?; \__ty_return "$__ty_left" && :; } >/dev/null 2>&1
