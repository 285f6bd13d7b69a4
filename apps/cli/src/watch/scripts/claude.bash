# shellcheck shell=bash

# Claude Code runs its CLAUDE_CODE_SHELL_PREFIX with one argument: the script of its shell tool, or the command line
# of a hook or an MCP server. Only the first kind is shown.
case $1 in
  *' && eval '*' && pwd -P >| '*)
    # Claude Code sets SHELL to the one that it chose, but a start-up file may have changed that since.
    __termyard_shell=$SHELL
    if [[ ${1%% && *} =~ /snapshot-(bash|zsh)- && ${SHELL##*/} != *"${BASH_REMATCH[1]}"* ]]; then
      __termyard_shell=${BASH_REMATCH[1]}
    fi
    __termyard_hand_over claude "$__termyard_shell" -c "$1"
    exec "$__termyard_shell" -c "$1"
    ;;
  *) exec /bin/sh -c "$1" ;;
esac
