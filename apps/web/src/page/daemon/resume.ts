import type { DaemonInfo, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import * as v from 'valibot';
import { ofMachine } from '../machines/shown.js';
import { fullNameOf } from '../state/describe.js';
import { layout } from '../state/layout.svelte.js';
import { load, save } from '../state/storage.js';
import { report } from '../state/toast.svelte.js';
import { describeTerminal } from '../terminal/profile.js';
import { tellOfNewDaemon } from './succession.js';

const record = v.object({
  startedAt: v.number(),
  keeperPid: v.nullish(v.number()),
  shells: v.array(v.object({ id: v.string(), cwd: v.string(), cols: v.number(), rows: v.number() })),
  live: v.optional(
    v.array(
      v.object({ id: v.string(), createdAt: v.number(), name: v.string(), running: v.nullable(v.string()) }),
    ),
    [],
  ),
});

let daemon: DaemonInfo | undefined;

/** Notes what runs, and the shells that people have open. An agent's terminals are its own to bring back. */
export function remember(sessions: SessionInfo[]): void {
  const running = sessions.filter(({ state }) => state !== 'exited');
  const shells = running
    .filter(({ mode }) => mode === 'person')
    .map(({ id, root, cols, rows }) => ({ id, cwd: root, cols, rows }));
  const live = running.map((session) => ({
    id: session.id,
    createdAt: session.createdAt,
    name: fullNameOf(session),
    running: session.command?.text ?? session.foreground,
  }));
  save('sessionStorage', ofMachine('shells'), {
    startedAt: daemon?.startedAt,
    keeperPid: daemon?.keeperPid,
    shells,
    live,
  });
}

/**
 * Says so if the daemon is another one. After a reboot or `daemon stop`, starts this tab's shells again, each under its
 * saved screen. With none at all, starts one.
 */
export async function resume(client: SessiondClient): Promise<void> {
  const now = await client.info();
  const isNewDaemon = daemon?.startedAt !== now.startedAt;
  const known = load('sessionStorage', ofMachine('shells'), record);
  if (known && known.startedAt !== now.startedAt) {
    // A shell that is not saved has outlived the daemon, or was stopped or left while this tab was away.
    const saved = client.supports('saved.list') ? await client.listSaved() : known.shells;
    tellOfNewDaemon(known, { ...now, sessions: await client.list({ exited: true }), saved });
    for (const { id, cwd, ...size } of client.daemon.readOnly ? [] : known.shells)
      if (saved.some((other) => other.id === id))
        await client.create(id, { cwd, size, ...describeTerminal() }).catch(report);
  }
  daemon = now;
  if (!isNewDaemon || client.daemon.readOnly) return;
  const listed = await client.list({ exited: true });
  if (
    listed.some(
      ({ id, state, ending }) => state !== 'exited' || ending !== undefined || id === layout.focusedId,
    )
  )
    return;
  // Someone may be typing in the pane that is on screen, so the new shell does not take its place.
  await client.create('shell-1', describeTerminal()).catch(report);
}
