# shellcheck shell=sh
# Prints the code that typing.ts has made into lines. Any other line is someone's typing, and is passed over.
while IFS='' @BUILTIN@read -r __ty_line; do case $__ty_line in (*@@) break ;; \
  (*__ty:*@) __ty_line=${__ty_line#*__ty:}; @BUILTIN@printf %b "${__ty_line%@}" ;; esac; done
