 \builtin . @FILE@
