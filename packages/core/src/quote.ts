/** One shell word that stands for exactly this text, in bash, zsh and any POSIX sh. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
