# shellcheck shell=bash
# shellcheck disable=SC2154 # Termyard puts the two paths before this.

# Runs a program through `termyard exec` for an agent, and does not return. It returns if that is turned off, or if
# Termyard or its Node has gone.
__termyard_hand_over() {
  [[ ${TERMYARD_WATCH-} != 0 && -x $__termyard_node && -r $__termyard_cli ]] || return 0
  local name
  # These are meant for the program's Node and not for ours. exec gives them their names back.
  for name in ${!NODE_@}; do
    export "TERMYARD_EXEC_$name=${!name}"
    unset "$name"
  done
  exec "$__termyard_node" "$__termyard_cli" exec --agent "$1" -- "${@:2}"
}
