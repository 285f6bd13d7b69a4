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

/** Whether there is nothing to run. Such a command succeeds, whatever the one before it did. */
export function isBlank(command: string): boolean {
  return !/^[ \t]*[^\s#]/m.test(command);
}
