#!/bin/sh
# Restores a terminal after `termyard attach` was killed outright, and so could not. Stdin is a pipe that closes when
# attach dies, and stdout and descriptor 3 are its stdout and stdin.
# $1 and $2 are the terminal's settings before and after attach took it, and $3 turns its modes off.
read -r _
printf %s "$3"
# A shell that has already set the terminal up for its own prompt must be left with that.
if [ "$(stty -g <&3)" = "$2" ]; then stty "$1" <&3; fi
