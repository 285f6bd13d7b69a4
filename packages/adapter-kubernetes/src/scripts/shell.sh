# shellcheck shell=sh
# The shell of a terminal, when the user has named none.
if command -v bash >/dev/null; then exec bash; else exec sh; fi
