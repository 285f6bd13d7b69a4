# shellcheck shell=bash disable=SC1090,SC1091,SC2154,SC2034,SC2016
# The first file that bash reads. bash.ts says how each kind of start gets here.
__ty_start=@START@ __ty_histfile=@HISTFILE@
case $__ty_start in
  posix-*)
    set +o posix
    shopt -u inherit_errexit 2>/dev/null
    [[ -n $__ty_histfile ]] || HISTFILE=~/.bash_history
    ;;
esac
# An interrupt ends all start-up files, this one too, so the first prompt has to do the rest.
__ty_leave_rc() {
  __ty_prompt_command=${PROMPT_COMMAND-}
  PROMPT_COMMAND='PROMPT_COMMAND=$__ty_prompt_command; \builtin . "${__ty%/*}/after"; __ty_last'
  builtin trap - INT
  builtin kill -INT $$
}
@BEFORE@
# Set before the rc file too, where HISTFILESIZE would truncate the user's history.
[[ -z $__ty_agent ]] || HISTFILE=/dev/null
__ty_system_profile=/etc/profile
for __ty_profile in ~/.bash_profile ~/.bash_login ~/.profile ''; do
  if [[ -r $__ty_profile ]]; then break; fi
done
@PROFILE@
case $__ty_start in
  rc) if [[ -r ~/.bashrc ]]; then . ~/.bashrc @STDIN@; fi ;;
  *login)
    # What `bash --login` reads.
    if [[ -r /etc/profile ]]; then . /etc/profile @STDIN@; fi
    if [[ -n $__ty_profile ]]; then . "$__ty_profile" @STDIN@; fi
    ;;
esac
\builtin . "${__ty%/*}/after"
