import * as v from 'valibot';

/** Web storage throws when it is full or switched off. The page then works, and only forgets. */
type Area = 'sessionStorage' | 'localStorage';

/** Undefined also for a value of another shape, as another release may have saved. */
export function load<Value>(
  area: Area,
  key: string,
  shape: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    return v.parse(shape, JSON.parse(window[area].getItem(`termyard.${key}`) ?? ''));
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
