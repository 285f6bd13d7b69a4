import { daemonPaths } from '@termyard/config/paths';
import { messageOf } from '@termyard/core/internal';
import {
  byAttention,
  SessiondClient,
  type SavedSessionInfo,
  type SessionInfo,
} from '@termyard/sessiond-client';
import { openFarRelay, socketTransport } from '@termyard/sessiond-client/internal';
import { loadHosts } from './hosts.js';
import { print, printable, printJson, say } from './output/print.js';
import { savedTable } from './output/saved-table.js';
import { sessionTable } from './output/session-table.js';

/** Time for ssh, and for a daemon to start there. Behind a cut, ssh itself would wait for minutes. */
const ANSWER_WITHIN_MS = 15_000;

type Found = [SessionInfo[], SavedSessionInfo[]];
type Look = (client: SessiondClient) => Promise<Found>;

interface Machine {
  host: string;
  sessions: SessionInfo[];
  saved: SavedSessionInfo[];
  /** Why it is down. */
  problem?: string;
}

/** Asks all the machines at once, and prints each as it answers. Gives whether all did. */
export async function listEverywhere(
  lookHere: () => Promise<Found>,
  look: Look,
  json: boolean,
): Promise<boolean> {
  const hosts = await loadHosts();
  if (hosts.size === 0)
    say(`${daemonPaths().configFile} has no defaults.hosts, so this is the only machine.`);
  let printed = 0;
  const ask = async (host: string, found: Promise<Found>): Promise<Machine> => {
    const machine: Machine = await found.then(
      ([sessions, saved]) => ({ host, sessions: sessions.sort(byAttention), saved }),
      (error: unknown) => ({ host, sessions: [], saved: [], problem: messageOf(error) }),
    );
    if (!json) print(`${printed++ > 0 ? '\n' : ''}${describe(machine)}`);
    return machine;
  };
  const machines = await Promise.all([
    ask('local', lookHere()),
    ...[...hosts].map(([host, via]) => ask(host, lookThere(via, look))),
  ]);
  if (json) {
    printJson(
      machines.map(({ host, problem, sessions, saved }) => ({
        host,
        up: problem === undefined,
        problem: problem ?? null,
        sessions: [...sessions, ...saved],
      })),
    );
  }
  return machines.every(({ problem }) => problem === undefined);
}

async function lookThere(via: string, look: Look): Promise<Found> {
  const deadline = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const stream = await openFarRelay(via, { signal: deadline });
  try {
    return await look(await SessiondClient.connect(socketTransport(stream), { name: 'termyard list' }));
  } catch (error) {
    if (deadline.aborted) throw new Error(`No answer within ${ANSWER_WITHIN_MS / 1000} s.`, { cause: error });
    throw stream.errored ?? error;
  } finally {
    stream.destroy();
  }
}

function describe({ host, sessions, saved, problem }: Machine): string {
  if (problem !== undefined) return `${host}: down. ${printable(problem.replace(/\s*\n\s*/g, ' '))}\n`;
  const tables = [
    sessions.length > 0 && sessionTable(sessions),
    saved.length > 0 && savedTable(saved),
  ].filter(Boolean);
  return tables.length === 0 ? `${host}: no sessions\n` : `${host}:\n${tables.join('\n')}`;
}
