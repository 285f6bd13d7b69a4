/** Quoted or escaped text, or plain text. A quote may be open, since the line ends at the cursor. */
const PIECE = /'([^']*)'?|"((?:\\.|[^"\\])*)"?|\\(.?)|[^\s'"\\]+/gs;
const WORD = new RegExp(`(?:${PIECE.source})+`, 'gs');

function unquote(word: string): string {
  return word.replace(
    PIECE,
    (plain, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\([$`"\\])/g, '$1') ?? escaped ?? plain,
  );
}

/**
 * The words after the program's name, and the way to write a candidate for the last. Bash replaces only `piece`, the end
 * of the line since a space, a colon or an open quote, and quotes nothing itself.
 */
export function readBashLine(
  line: string,
  piece: string,
): { words: string[]; write: (word: string) => string } {
  // A character is added so that there is a last word, even after a space.
  const typed = `${line}\0`.match(WORD)?.map((word) => word.replace('\0', '')) ?? [];
  const last = typed.at(-1) ?? '';
  const kept = last.slice(0, last.length - piece.length);
  const write = (word: string): string => {
    const rest = word.slice(unquote(kept).length);
    if (kept.endsWith("'")) return rest.replaceAll("'", "'\\''");
    if (kept.endsWith('"')) return rest.replace(/[$`"\\]/g, '\\$&').replaceAll('!', '"\\!"');
    return rest.replace(/[^\w@%+=:,./\u0080-\uffff-]/g, '\\$&');
  };
  return { words: typed.slice(1).map(unquote), write };
}
