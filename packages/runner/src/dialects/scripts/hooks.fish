# The functions that frame a command in fish. hooks.sh says what the constants are.
@CONSTANTS@
set -g __ty_overrides @OVERRIDES@

# Our line evaluates this. A function or a sourced file around the command would give its variables another scope, and
# would be named in each of its error messages.
set -g __ty_go 'builtin source $__ty; builtin eval $__ty_steps'

function __ty_mark
    builtin printf '\e]%s;%s;%s\a' $__ty_token $argv[1] $__ty_token >>$__ty_out
end

function __ty_is
    return $argv[1]
end

function __ty_save
    begin
        builtin printf '%s\0' $argv[1]
        set --global --export --long
        builtin printf '\0%s\0%s\0' "$__ty_plain_prompt" $argv[1]
    end >$__ty_state
end

# hooks.sh lists the traits.
function __ty_begin --argument-names nonce last_status
    set -g __ty_left $last_status
    set -g __ty_traits $argv[3..]
    builtin contains unsaved $__ty_traits; and __ty_save B$nonce
    # Despite its leading space, our line would stay under the up arrow until the next one.
    builtin test -n "$__ty_agent"; or builtin history delete --exact --case-sensitive -- $__ty_our_line
    __ty_pagers_off
    if builtin contains hidden $__ty_traits; and not builtin functions -q unset
        builtin functions --copy __ty_unset unset
        set -g __ty_lent_unset
    end
    set -g __ty_pending $nonce
    __ty_mark "B;$nonce"
end

# __ty_end STATUS. Called after the command, and again from the events below in case the line was aborted.
function __ty_end
    set -q __ty_pending; or return $argv[1]
    __ty_mark "E;$__ty_pending;$argv[1];$PWD"
    set -l nonce $__ty_pending
    set -e __ty_pending __ty_steps __ty_command
    builtin contains hidden $__ty_traits; or set -g __ty_left $argv[1]
    set -q __ty_lent_unset; and set -e __ty_lent_unset; and builtin functions --erase unset
    __ty_take_back
    __ty_save E$nonce
    builtin contains gated $__ty_traits; and __ty_gate
    return $__ty_left
end

# hooks.sh says why. fish's own `read` would draw a prompt, and show what it reads.
function __ty_gate
    /bin/sh -c 'n=; while [ ${#n} -lt 50 ]; do read -r l || n=$n.; case $l in *__ty_go*) break ;; esac; done' <$__ty_in
    __ty_mark G
end

function __ty_before_line --on-event fish_preexec
    set -g __ty_in_line
    if builtin string match -q -- '*__ty*' $argv[1]
        set -g __ty_our_line (builtin string trim --right -- $argv[1])
    else if __ty_keeps_line $argv[1]
        # A mark has a limit on its length.
        set -l pieces
        builtin string match --quiet --all --regex '(?s)(?<pieces>.{1,4096})' -- $argv[1]
        for piece in $pieces
            __ty_mark "T;$fish_pid;$piece"
        end
        __ty_mark "S;$fish_pid;0;new;$PWD"
        set -g __ty_running
    end
end

# Whether fish saves this line in its history. An agent's shell saves none, and has ours all the same.
function __ty_keeps_line
    builtin test -n "$__ty_shared"; or return 1
    if builtin test -z "$__ty_agent"
        builtin test -z "$fish_private_mode"; or return 1
        not set -q fish_history; or builtin test -n "$fish_history"; or return 1
    end
    if builtin functions -q fish_should_add_to_history; and not builtin string match -q '3.*' $version
        fish_should_add_to_history $argv[1] >/dev/null 2>&1
    else
        not builtin string match -q -- ' *' $argv[1]
    end
end

function __ty_after_line --on-event fish_postexec
    set -l last $status
    set -e __ty_in_line
    # A line that was cut short with any other status ran `exit`, and the shell's own end is then the command's.
    builtin test $last -gt 128; and __ty_end $last
    set -q __ty_running; and set -e __ty_running; and __ty_mark "F;$fish_pid;$last"
end

function __ty_before_prompt --on-event fish_prompt
    set -g __ty_shown $status
    __ty_end $__ty_shown
    __ty_wrap_prompt
    __ty_mark "H;$fish_pid;$__ty_shown;$PWD"
end

# No event follows the drawing of the prompt, so the prompt itself has to end in our mark. Each copy has a new name,
# because a virtual environment's prompt calls the one that it found.
function __ty_wrap_prompt
    builtin functions fish_prompt | builtin string match -q '*__ty_draw *'; and return
    builtin functions -q fish_prompt; or __ty_set_prompt '> '
    set -g __ty_prompts (builtin math $__ty_prompts + 1)
    builtin functions --copy fish_prompt __ty_prompt_$__ty_prompts
    builtin eval "function fish_prompt; __ty_draw (__ty_prompt_$__ty_prompts \$argv); end"
end

function __ty_draw
    set -q argv[1]; or set argv ''
    set argv[-1] "$argv[-1]"\e"]$__ty_token;P;$__ty_token"\a
    builtin printf '%s\n' $argv
end

# The runner types these keys to empty the line. Ctrl-C brings no new prompt, and so would get no answer.
function __ty_clear
    # A `read` has a line editor too.
    set -q __ty_in_line; and return
    builtin commandline --paging-mode; and builtin commandline --function cancel
    builtin commandline --replace ''
    builtin test "$fish_key_bindings" = fish_default_key_bindings -o -z "$fish_key_bindings"; or set -g fish_bind_mode insert
    __ty_mark "H;$fish_pid;$__ty_shown;$PWD"
    __ty_mark P
end
for __ty_mode in default insert visual replace replace_one
    builtin bind --mode $__ty_mode \x1d\x1e __ty_clear
end

# Our own front ends set a shell up with hidden commands, which use `unset` and assign to PS1.
function __ty_unset
    set --erase --global $argv
    return 0
end

function __ty_set_prompt
    set -g __ty_plain_prompt $argv[1]
    function fish_prompt
        builtin printf %s $__ty_plain_prompt
    end
end

@SETTINGS@
