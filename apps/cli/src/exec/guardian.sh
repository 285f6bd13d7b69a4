#!/bin/sh
# SIGKILL cannot be passed on. If witness.sh dies without a word, the caller has killed its whole process group, and
# meant the program too. $1 is the program's group.
trap '' HUP INT QUIT TERM
cd / || exit
read -r _ || kill -s KILL -- "-$1"
