# shellcheck shell=bash disable=SC1090,SC1091
# What `bash --login` reads.
if [[ -r /etc/profile ]]; then . /etc/profile; fi
for __ty_profile in ~/.bash_profile ~/.bash_login ~/.profile ''; do
  if [[ -r $__ty_profile ]]; then break; fi
done
if [[ -n $__ty_profile ]]; then . "$__ty_profile"; fi
