# shellcheck shell=sh disable=SC2043
# Gives a new shell what commands did to the exported variables of the one that it replaces.
for __ty_name in @REMOVED@; do \unset "$__ty_name"; done
@EXPORTS@
__ty_prompt=@PROMPT@
case $__ty_prompt in x*) PS1=${__ty_prompt#x} ;; esac
