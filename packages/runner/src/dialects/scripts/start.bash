# shellcheck shell=bash disable=SC1090,SC1091,SC2154
# The first file that bash reads. bash.ts says how each kind of start gets here.
__ty_start=@START@ __ty_histfile=@HISTFILE@
case $__ty_start in
  bare) unset PROMPT_COMMAND ;;
  posix-login)
    set +o posix
    shopt -u inherit_errexit 2>/dev/null
    [[ -n $__ty_histfile ]] || HISTFILE=~/.bash_history
    ;;
esac
@BEFORE@
# Set before the rc file too, where HISTFILESIZE would truncate the user's history.
[[ -z $__ty_agent ]] || HISTFILE=/dev/null
case $__ty_start in
  rc) if [[ -r ~/.bashrc ]]; then . ~/.bashrc; fi ;;
  *login)
    # What `bash --login` reads.
    if [[ -r /etc/profile ]]; then . /etc/profile; fi
    for __ty_profile in ~/.bash_profile ~/.bash_login ~/.profile ''; do
      if [[ -r $__ty_profile ]]; then break; fi
    done
    if [[ -n $__ty_profile ]]; then . "$__ty_profile"; fi
    ;;
esac
@AFTER@
# A bare shell reads this from its prompt hook, too late for ours to mark the first prompt.
case $__ty_start in bare) __ty_last ;; esac
