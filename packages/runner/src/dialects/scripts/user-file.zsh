# zsh reads its start-up files from ZDOTDIR, which is our folder. This runs the user's own of the same
# name, under their ZDOTDIR, which that file may change. __ty_zdotdir is that after an x, or empty if it is unset.
__ty_file=@NAME@
[[ ${HISTFILE-} != "${__ty:h}"/* ]] || HISTFILE=${${__ty_zdotdir#x}:-$HOME}/${HISTFILE:t}
if [[ -n $__ty_zdotdir ]]; then export ZDOTDIR=${__ty_zdotdir#x}; else unset ZDOTDIR; fi
if [[ -n $__ty_rc && -r ${ZDOTDIR:-$HOME}/$__ty_file ]]; then source "${ZDOTDIR:-$HOME}/$__ty_file"; fi
if [[ $__ty_file != .zshrc ]]; then
  __ty_zdotdir=${ZDOTDIR+x$ZDOTDIR}
  ZDOTDIR=${__ty:h}
fi
