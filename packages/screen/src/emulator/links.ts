import type { Link, LinkService } from './internals.js';

/** Past this much text in all, the oldest links become plain text. A full scrollback of them needs a tenth. */
const MAX_TOTAL_LENGTH = 2 * 1024 * 1024;

/**
 * Takes the place of xterm.js's record of hyperlinks. That one grows each time a link is redrawn, and visits
 * every link on each scroll.
 */
export function boundedLinks(): LinkService {
  const numbers = new Map<string, number>();
  const links = new Map<number, Link>();
  let last = 0;
  let length = 0;
  return {
    addLineToLink: () => undefined,
    getLinkData: (number) => links.get(number),
    registerLink(link) {
      const key = `${link.id ?? ''};${link.uri}`;
      const known = numbers.get(key);
      if (known) return known;
      numbers.set(key, ++last);
      links.set(last, link);
      length += key.length;
      if (length <= MAX_TOTAL_LENGTH) return last;
      for (const [oldKey, number] of numbers) {
        if (length <= MAX_TOTAL_LENGTH / 2) break;
        numbers.delete(oldKey);
        links.delete(number);
        length -= oldKey.length;
      }
      return last;
    },
  };
}
