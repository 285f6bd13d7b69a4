# fish reads this after the user's configuration, and before its first prompt.
builtin source @HOOKS@
__ty_mark "R;read;$SSH_AGENT_PID"
set --global --export --long >@BASELINE@
builtin source @RESTORE@ 2>/dev/null
