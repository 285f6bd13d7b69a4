/** One shell word that stands for exactly this text, in bash, zsh, fish and any POSIX sh. */
export function shellQuote(text: string): string {
  // Quotes go outside the quotes, and so does a backslash that fish would take for an escape inside them.
  // No empty pieces: under zsh's RC_QUOTES, two quotes in a row stand for one.
  const pieces = text.split(/('|\\(?=['\\]|$))/);
  return (
    pieces.map((piece, index) => (index % 2 === 1 ? `\\${piece}` : piece && `'${piece}'`)).join('') || "''"
  );
}

/** An argv as a line for people to read, with quotes only where a word needs them. */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word))).join(' ');
}

/** A relative path from `base`. One that begins with `/` or `~` is left as it is. */
export function resolveDirectory(directory: string, base: string): string {
  return /^(\/|~(\/|$))/.test(directory) ? directory : `${base.replace(/\/$/, '')}/${directory}`;
}

/**
 * The shell command that goes to a directory. A leading `~` is the shell's home, and all the rest stays text. A
 * relative path starts from `base`, which may begin with `~` too, or else from where the shell is.
 */
export function cdCommand(directory: string, base = '.'): string {
  const target = resolveDirectory(directory, base);
  // Beginning with `/`, `~/` or `./`, the path cannot be taken for an option or be looked up in CDPATH.
  return /^~(\/|$)/.test(target) ? `cd ~/${shellQuote(target.slice(2))}` : `cd ${shellQuote(target)}`;
}

/** What `cwd` means, as shell code, for a terminal that does not know the option. */
export function inDirectory(command: string, directory: string): string {
  return `${cdCommand(directory)} && eval ${shellQuote(` ${command}`)}`;
}
