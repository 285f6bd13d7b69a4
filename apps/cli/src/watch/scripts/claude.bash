# shellcheck shell=bash

# Claude Code runs its CLAUDE_CODE_SHELL_PREFIX with one argument: the script of its shell tool, or the command line
# of a hook or an MCP server. Only the first kind is shown.
case $1 in
  *' && eval '*' && pwd -P >| '*)
    __termyard_hand_over claude "$SHELL" -c "$1"
    exec "$SHELL" -c "$1"
    ;;
  *) exec /bin/sh -c "$1" ;;
esac
