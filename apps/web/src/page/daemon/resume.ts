import type { SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import * as v from 'valibot';
import { layout } from '../state/layout.svelte.js';
import { load, save } from '../state/storage.js';
import { report } from '../state/toast.svelte.js';
import { describeTerminal } from '../terminal/profile.js';

const record = v.object({
  startedAt: v.number(),
  shells: v.array(v.object({ id: v.string(), cwd: v.string(), cols: v.number(), rows: v.number() })),
});

let daemonStartedAt = 0;

/** Notes the shells that people have open. An agent's terminals are its own to bring back. */
export function remember(sessions: SessionInfo[]): void {
  const shells = sessions
    .filter(({ mode, state }) => mode === 'person' && state !== 'exited')
    .map(({ id, root, cols, rows }) => ({ id, cwd: root, cols, rows }));
  save('sessionStorage', 'shells', { startedAt: daemonStartedAt, shells });
}

/** After a reboot or `daemon stop`, starts this tab's shells again, each under its saved screen. With none at all, starts one. */
export async function resume(client: SessiondClient): Promise<void> {
  const { startedAt } = await client.info();
  const isNewDaemon = daemonStartedAt !== startedAt;
  daemonStartedAt = startedAt;
  if (client.daemon.readOnly) return;

  const known = load('sessionStorage', 'shells', record);
  if (known && known.startedAt !== startedAt) {
    // A shell that is not saved has outlived the daemon, or was stopped or left while this tab was away.
    const saved = client.supports('saved.list') ? await client.listSaved() : known.shells;
    for (const { id, cwd, ...size } of known.shells)
      if (saved.some((other) => other.id === id))
        await client.create(id, { cwd, size, ...describeTerminal() }).catch(report);
  }
  if (!isNewDaemon) return;
  const listed = await client.list({ exited: true });
  if (!listed.some(({ id, state }) => state !== 'exited' || id === layout.focusedId)) {
    await client.create('shell-1', describeTerminal()).then(({ session }) => layout.show(session.id), report);
  }
}
