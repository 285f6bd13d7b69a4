# Variables that are set for one command of ours: its `env`, and those that keep pagers and editors from waiting.

# __ty_lend NAME [VALUE] sets a variable until the command's end, or with no value removes it. A universal variable is
# only hidden behind an empty one, since other shells share it.
function __ty_lend
    if not builtin contains $argv[1] $__ty_lent
        set -ga __ty_lent $argv[1]
        if set -qg $argv[1]
            set -g __ty_was_$argv[1] --unexport $$argv[1][1..]
            set -qgx $argv[1]; and set -g __ty_was_$argv[1] --export $$argv[1][1..]
        end
    end
    if set -q argv[2]
        set -gx $argv
    else if set -qU $argv[1]
        set -gx $argv[1]
    else
        __ty_unset $argv[1]
    end
end

function __ty_pagers_off
    for __ty_name in $__ty_overrides
        set -l __ty_value __ty_value_$__ty_name
        builtin contains $__ty_name $__ty_own; or __ty_lend $__ty_name $$__ty_value
    end
end

function __ty_take_back
    for __ty_name in $__ty_lent
        set -l __ty_was __ty_was_$__ty_name
        set -l __ty_value __ty_value_$__ty_name
        if builtin contains $__ty_name $__ty_traits; and builtin test "$$__ty_name" != "$$__ty_value"
            # The command has chosen its own, which is left alone from now on.
            set -ga __ty_own $__ty_name
        else if set -q $__ty_was
            set -l __ty_old $$__ty_was
            set -g $__ty_old[1] $__ty_name $__ty_old[2..]
        else
            set -eg $__ty_name
        end
        set -eg $__ty_was
    end
    set -eg __ty_lent
end

# Pagers read keys from the terminal even when stdin is closed. They only copy if their output is a pipe.
function __ty_page
    if set -q __ty_pending; and not builtin contains gated $__ty_traits; and builtin test -t 1
        command $argv | command cat
        return $pipestatus[1]
    end
    command $argv
end

if builtin test -n "$__ty_agent"
    set -g fish_history ''
    for __ty_name in less more
        command -q $__ty_name; and builtin eval "function $__ty_name; __ty_page $__ty_name \$argv; end"
    end
    # News of an earlier job would land in a later command's output.
    if builtin functions -q fish_job_summary; and not builtin functions -q __ty_job_summary
        builtin functions --copy fish_job_summary __ty_job_summary
        function fish_job_summary
            builtin test $argv[2] = 0; or __ty_job_summary $argv
        end
    end
end
