const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

/**
 * What `text` has to tell a reader who has `seen` an earlier form of it. Text that grew gives only its new part. Text
 * that was redrawn gives the lines that have changed, whole.
 */
export function unseen(seen: string, text: string): string {
  if (text.startsWith(seen)) return text.slice(seen.length);
  if (seen.startsWith(text)) return '';
  const known = new Map<string, number>();
  const keyOf = (line: string): string => (line.endsWith('\n') ? line.slice(0, -1) : line);
  for (const key of linesOf(seen).map(keyOf)) known.set(key, (known.get(key) ?? 0) + 1);
  let fresh = '';
  for (const line of linesOf(text)) {
    const count = known.get(keyOf(line)) ?? 0;
    if (count === 0) fresh += line;
    else known.set(keyOf(line), count - 1);
  }
  return fresh;
}
