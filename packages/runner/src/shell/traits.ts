/** What the hooks need to know of a command's text, by the words that `hooks.sh` lists. Shells search text slowly. */
const SIGNS = {
  // Only plain words and quotes. Most short commands are, and the shell need not parse those twice.
  whole:
    /^(?! *(?:if|then|el(?:se|if)|fi|for(?:each)?|while|until|do(?:ne)?|case|esac|in|select|function|time|coproc|repeat|end)\b)(?:[\w ./:,@%+=~*-]|'[^'\n]{0,500}'|"[^"\\$`\n]{0,500}"){1,500}$/,
  recalls: /\$\{?_\b|pipestatus/i,
  pipes: /pipestatus/i,
  options: /(?:^|[\s;&|({])(?:set|setopt|unsetopt|shopt|emulate)\s/,
  '-v': /\bset [^\n;]{0,40}(?:-[a-z]*v|verbose)/,
};

export function traitsOf(command: string, overridden: readonly string[]): string[] {
  const traits = Object.entries(SIGNS).flatMap(([trait, sign]) => (sign.test(command) ? [trait] : []));
  const assigns = (name: string): boolean =>
    command.includes(name) &&
    new RegExp(`(?<![\\w$])${name}=|\\bunset [\\w -]{0,200}\\b${name}\\b`).test(command);
  return [...traits, ...overridden.filter(assigns)];
}

/** bash's builtins, but for those that only print or test. */
const BUILTINS = new Set(
  `. alias bg bind break builtin caller cd command compgen complete compopt continue declare dirs disown enable eval exec
  exit export fc fg getopts hash history jobs kill let local logout mapfile popd printf pushd read readarray readonly
  return set shift shopt source suspend trap typeset ulimit umask unalias unset wait`.split(/\s+/),
);

/** The program that a command runs, if it does nothing else. After such a command, the shell has nothing new to save. */
export function soleProgram(command: string): string | undefined {
  const name = /^ *([\w./][\w./+-]*)(?: |$)/.exec(command)?.[1];
  return name !== undefined && !BUILTINS.has(name) && SIGNS.whole.test(command) ? name : undefined;
}

/** Whether there is nothing to run. Such a command succeeds, whatever the one before it did. */
export function isBlank(command: string): boolean {
  return !/^[ \t]*[^\s#]/m.test(command);
}
