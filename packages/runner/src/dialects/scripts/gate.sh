# shellcheck shell=sh
# Typed to end __ty_gate. It is harmless at a prompt.
 : __ty_go
