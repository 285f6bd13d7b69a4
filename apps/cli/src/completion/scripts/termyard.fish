function __termyard_complete
    set -l words (commandline -opc)
    set -e words[1]
    set -l word (commandline -ct | string unescape)
    command termyard completion fish -- $words "$word" 2>/dev/null | string match -r '.+'
    or __fish_complete_path "$word"
end
complete -c termyard -f -a '(__termyard_complete)'
