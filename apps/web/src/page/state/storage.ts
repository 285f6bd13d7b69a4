/** Web storage throws when it is full or switched off. The page then works, and only forgets. */
type Area = 'sessionStorage' | 'localStorage';

export function load(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`termyard.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

export function save(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(`termyard.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
