# shellcheck shell=sh disable=SC1091
 \. @FILE@
