/** `--json` has all of it. */
const END_CHARACTERS = 24;

/** For a table. It keeps both ends: the program, and the host or the innermost shell. */
export function shortWhere(where = '-'): string {
  if (where.length <= 2 * END_CHARACTERS) return where;
  return `${where.slice(0, END_CHARACTERS)}…${where.slice(-END_CHARACTERS)}`;
}
