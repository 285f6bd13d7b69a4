import { Listeners } from '@termyard/core/adapter';

interface Lifetime {
  /** Registers a clean-up, and returns the function that withdraws it. */
  add: (cleanUp: () => unknown) => () => void;
  end: () => void;
}

let current: Lifetime | undefined;

/** The life of the bridge, if it has been initialised. */
export function currentLifetime(): Lifetime | undefined {
  return current;
}

/** Returns nothing if one has already begun. */
export function beginLifetime(): Lifetime | undefined {
  if (current) return undefined;
  const cleanUps = new Listeners();
  const lifetime: Lifetime = {
    add: (cleanUp) => cleanUps.add(cleanUp),
    end: () => {
      if (current !== lifetime) return;
      current = undefined;
      cleanUps.emit();
    },
  };
  return (current = lifetime);
}
