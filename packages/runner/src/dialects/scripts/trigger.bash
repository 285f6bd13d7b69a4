# shellcheck shell=bash disable=SC1091
# The leading space keeps the line out of most histories. In an && list, a failure sets off no ERR trap.
 \builtin . @FILE@&&:
