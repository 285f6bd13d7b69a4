/** One shell word that stands for exactly this text, in bash, zsh and any POSIX sh. */
export function shellQuote(text: string): string {
  // No empty pieces: under zsh's RC_QUOTES, two quotes in a row stand for one.
  const pieces = text.split("'").map((piece) => piece && `'${piece}'`);
  return pieces.join("\\'") || "''";
}
