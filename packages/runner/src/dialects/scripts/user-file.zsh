# zsh reads its start-up files from ZDOTDIR, which is our folder. This runs the user's own of the same
# name, under their ZDOTDIR, which that file may change. __ty_zdotdir is that after an x, or empty if it is unset.
__ty_file=@NAME@
[[ ${HISTFILE-} != "${__ty:h}"/* ]] || HISTFILE=${${__ty_zdotdir#x}:-$HOME}/${HISTFILE:t}
if [[ -n $__ty_zdotdir ]]; then export ZDOTDIR=${__ty_zdotdir#x}; else unset ZDOTDIR; fi
{
  for __ty_system_profile in /etc/zsh/zprofile /etc/zprofile; do [[ ! -r $__ty_system_profile ]] || break; done
  for __ty_profile in ${ZDOTDIR:-$HOME}/.zprofile ~/.profile ''; do [[ ! -r $__ty_profile ]] || break; done
  @PROFILE@
  if [[ -n $__ty_rc && -r ${ZDOTDIR:-$HOME}/$__ty_file ]]; then source "${ZDOTDIR:-$HOME}/$__ty_file" @STDIN@; fi
} always {
  TRY_BLOCK_INTERRUPT=0
}
if [[ $__ty_file != .zshrc ]]; then
  __ty_zdotdir=${ZDOTDIR+x$ZDOTDIR}
  ZDOTDIR=${__ty:h}
fi
