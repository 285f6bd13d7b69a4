import type { SessiondClient } from '../client.js';
import { DaemonLink } from '../link/daemon-link.js';
import { wiring } from '../wiring.js';

export type ClientSource = SessiondClient | (() => Promise<SessiondClient>);

/**
 * An adapter's source takes no arguments, so it cannot be told to come back as the same client. The link therefore
 * resumes in the way that the last client connected, and uses the source only to start afresh.
 */
export function linkFor(source: ClientSource): DaemonLink {
  let last: SessiondClient | undefined;
  if (typeof source !== 'function') wiring.of(source).borrowed = true;
  const redial = (): ReturnType<typeof wiring.of<SessiondClient>>['redial'] => last && wiring.of(last).redial;
  return new DaemonLink(
    async (options) => {
      const resume = options.autoStart ? undefined : redial();
      return (last = await (resume?.(options) ?? (typeof source === 'function' ? source() : source)));
    },
    { subscribe: false, mayResume: () => redial() !== undefined },
  );
}
