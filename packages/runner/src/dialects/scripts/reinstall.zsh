{ \builtin . @HOOKS@; } >/dev/null 2>&1
