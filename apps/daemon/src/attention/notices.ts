import { oneLine } from '../sessions/needs.js';
import type { Session } from '../sessions/session.js';

/** A bell this soon after a key is the answer to it, as when Tab has nothing to complete. */
const KEY_BELL_MS = 1000;
/** Notifications that come faster than this are one, with the latest text. */
const BURST_MS = 1000;

/** Bells and notification sequences. */
export function watchNotices({ events, needs }: Session): void {
  let keyAt = -Infinity;
  events.input.add(({ submits }) => (keyAt = submits ? -Infinity : performance.now()));

  events.signal.add((signal) => {
    const { agent, blocker, news } = needs.state;
    // An agent that reports its state rings and notifies for the same things, if its user has asked for that.
    if (signal.kind === 'status' || agent) return;
    if (signal.kind === 'notification') {
      const isNotice = news?.reason === 'notice';
      if (isNotice && (Date.now() - news.since < BURST_MS || news.text === oneLine(signal.text)))
        needs.reword('news', signal.text);
      else needs.tell('notice', signal.text);
    } else if (!blocker && !news) {
      // Either way the state is saved. A successor that replayed this bell would not know of the key.
      if (performance.now() - keyAt < KEY_BELL_MS) needs.changed();
      else needs.tell('notice', '');
    }
  });
}
