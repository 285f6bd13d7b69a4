/** An escape, a class, a `.*` or any one character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\^?\.\*\??|./gs;

/**
 * Prepares a pattern that a person or a model wrote to select lines. A leading `(?i)` ignores case, as in grep -P. An
 * alternative's leading `.*` is dropped: it selects no other lines, and makes the time grow with the square of a
 * line's length.
 */
export function linePattern(written: string): { source: string; ignoreCase: boolean } {
  const ignoreCase = written.startsWith('(?i)');
  let [source, depth, isAtStart] = ['', 0, true];
  for (const [token] of written.slice(ignoreCase ? 4 : 0).matchAll(TOKEN)) {
    if (isAtStart && /^\^?\.\*/.test(token)) continue;
    source += token;
    if (token === '(') depth++;
    if (token === ')') depth--;
    isAtStart = token === '|' && depth === 0;
  }
  return { source, ignoreCase };
}
