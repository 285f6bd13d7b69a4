# shellcheck shell=sh disable=SC2154,SC3044,SC2016,SC2043,SC2139
# Settings that are put aside for each command of ours: those that wait for a person, or guard their typing.
# One that a command sets in its own text is left alone from then on. One that only comes back with a sourced
# file, such as ~/.bashrc, is put aside again.

# __ty_override NAME VALUE adds a variable to the functions below, which are built once because they run for
# every command.
__ty_off='' __ty_back='' __ty_values=''
__ty_override() {
  builtin eval "__ty_value_$1=\$2"
  __ty_values="$__ty_values/\${$1-}"
  __ty_off="$__ty_off
    case \${__ty_own_$1-} in '') __ty_was_$1=\${$1+x\$$1}; builtin export $1=\"\$__ty_value_$1\" ;; esac"
  __ty_back="$__ty_back
    case \${__ty_own_$1-}\${$1-}:\${__ty_was_$1-} in
      \"\$__ty_value_$1\":) builtin unset $1 ;;
      \"\$__ty_value_$1\":x*) $1=\${__ty_was_$1#x} ;;
      *) case \$__ty_traits in *' $1 '*) __ty_own_$1=y ;; esac ;;
    esac"
}
for __ty_pair in @OVERRIDES@; do __ty_override "${__ty_pair%%=*}" "${__ty_pair#*=}"; done
# Where no person types, the variables stay as they are unless the command has changed one.
builtin eval "__ty_pagers_off() { __ty_quiet=1 $__ty_off
    [ -n \"\$__ty_shared\" ] || __ty_settled=\"x$__ty_values\"
  }
  __ty_settle_pagers() {
    case \${__ty_settled-} in '') ;; \"x$__ty_values\") return 0 ;; esac
    __ty_quiet='' $__ty_back
    [ -n \"\$__ty_shared\" ] || __ty_pagers_off
  }"
builtin unset __ty_off __ty_back __ty_values __ty_pair

# Each dialect lists its guarding options in __ty_each_option, and has __ty_is_on for them. This needs __ty_turn too.
# __ty_lifted is the code that puts the guards back.
__ty_lift_option() {
  case ${__ty_own_options-} in *" $1 "*) return 0 ;; esac
  __ty_is_on "$1" || return 0
  __ty_turn off "$1"
  __ty_lifted="${__ty_lifted-}__ty_turn on $1;"
}

__ty_own_option() {
  case ${__ty_own_options-} in *" $1 "*) return 0 ;; esac
  ! __ty_is_on "$1" || __ty_own_options="${__ty_own_options- }$1 "
}

__ty_restore_guards() {
  case $__ty_traits in *' options '*) __ty_each_option __ty_own_option ;; esac
  builtin eval "${__ty_lifted-}"
  __ty_lifted=''
}

# Puts the text of an alias in __ty_text. It takes a subshell, so dialects that have a cheaper way replace it.
__ty_read_alias() {
  __ty_text=''
  builtin alias "$1" || return 0
  __ty_text=$(builtin alias "$1")
  builtin eval "__ty_text=${__ty_text#*=}"
}

# With stdin closed, `cp -i` does nothing and reports success. The alias keeps its other flags.
__ty_lift_aliases() {
  for __ty_name in cp mv rm ln; do
    __ty_read_alias "$__ty_name"
    case $__ty_text in
      *"$__ty_name "*-*[iI]*) __ty_rest="$__ty_text " __ty_plain='' ;;
      # oh-my-bash chooses the flags in a function, at the first use.
      _omb_*_"$__ty_name") __ty_rest='' __ty_plain=$__ty_name ;;
      *) continue ;;
    esac
    while [ -n "$__ty_rest" ]; do
      __ty_word=${__ty_rest%% *} __ty_rest=${__ty_rest#* }
      case $__ty_word in
        -[iI] | --interactive*) continue ;;
        -[!-]*[iI]* | -[iI]*) __ty_word=${__ty_word%%[iI]*}${__ty_word#*[iI]} ;;
      esac
      __ty_plain="$__ty_plain${__ty_plain:+ }$__ty_word"
    done
    [ "$__ty_plain" != "$__ty_text" ] || continue
    builtin alias "$__ty_name=$__ty_plain"
    builtin eval "__ty_asking_$__ty_name=\$__ty_text __ty_plain_$__ty_name=\$__ty_plain"
    __ty_lifted="${__ty_lifted-}__ty_restore_alias $__ty_name \"\$__ty_plain_$__ty_name\" \"\$__ty_asking_$__ty_name\";"
  done
}

# __ty_restore_alias NAME PLAIN GUARDED, unless the command has changed the alias.
__ty_restore_alias() {
  __ty_read_alias "$1"
  [ "$__ty_text" != "$2" ] || builtin alias "$1=$3"
}

# __ty_lend NAME VALUE sets a variable until the command's end. VALUE comes after an x, or is empty to remove it.
# An assignment in front of `eval` would not be exported by every shell.
__ty_lend() {
  builtin eval "__ty_lent_$1=\${$1+x\$$1}"
  __ty_lifted="${__ty_lifted-}__ty_assign $1 \"\$__ty_lent_$1\"; __ty_assign __ty_lent_$1 '';"
  __ty_assign "$1" "$2"
}

__ty_assign() {
  if [ -n "$2" ]; then builtin export "$1=${2#x}"; else builtin unset -v "$1"; fi
}
