#!/bin/sh
# Restores a terminal after `termyard attach` was killed outright, and so could not. Stdin is a pipe that closes when
# attach dies, and stdout and descriptor 3 are its stdout and stdin.
# $1 and $2 are the terminal's settings before and after attach took it, and $3 turns its modes off. The last line of
# stdin puts its colours back.
colors=
while read -r line; do colors=$line; done
printf %s "$colors$3"
# An interactive shell now sets the terminal up for its prompt, and must be left with that. It is given time to, since
# the settings cannot be compared and changed in one step.
sleep 0.2
if [ "$(stty -g <&3)" = "$2" ]; then stty "$1" <&3; fi
