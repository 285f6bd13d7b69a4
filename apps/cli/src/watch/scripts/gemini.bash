# shellcheck shell=bash

# This is BASH_ENV for Gemini CLI, so each `bash -c` that it starts reads it first. Only its shell tool's is shown.
# The command, and whatever else bash runs, gets the user's own BASH_ENV, if there was one.
if [[ -n ${TERMYARD_BASH_ENV-} ]]; then BASH_ENV=$TERMYARD_BASH_ENV; else unset BASH_ENV; fi
unset TERMYARD_BASH_ENV
if [[ ${BASH_EXECUTION_STRING-} == *$'\' EXIT\n'*$'\n)\n__code=$?\nexit $__code' ]]; then
  __termyard_hand_over gemini "$BASH" -c "$BASH_EXECUTION_STRING"
fi
unset -f __termyard_hand_over
unset __termyard_node __termyard_cli
# shellcheck source=/dev/null
if [[ -r ${BASH_ENV-} ]]; then . "$BASH_ENV"; fi
