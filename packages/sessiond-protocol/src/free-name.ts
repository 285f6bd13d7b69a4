const SUFFIX_CHARACTERS = 8;

/**
 * The first of `stem`, `stem-2`, `stem-3` … that is not taken. With `numbered`, the first to be tried is `stem-1`.
 * A stem that gets a number is first cut, so that the name stays within `maxLength`.
 */
export function freeName(
  stem: string,
  isTaken: (name: string) => boolean,
  { numbered = false, maxLength = Infinity }: { numbered?: boolean; maxLength?: number } = {},
): string {
  const cutStem = stem.slice(0, maxLength - SUFFIX_CHARACTERS);
  for (let count = 1; ; count++) {
    const name = count === 1 && !numbered ? stem : `${cutStem}-${count}`;
    if (!isTaken(name)) return name;
  }
}
