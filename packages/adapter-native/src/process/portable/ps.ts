// The `ps` program, with the options that macOS, the BSDs and Linux's procps have in common.
import { findLibc } from '../../libc.js';
import { spawnDetached } from '../spawn.js';
import type { ListedProcess, Lister } from './lister.js';

/** A `ps` that takes this long is stuck. */
const LIMIT_MS = 5000;

/** Apple's `ps` lacks the last two, but gives the time in hundredths. A shell that forks has page faults. */
const COUNTERS = process.platform === 'darwin' ? ['time'] : ['time', 'minflt', 'sigignore'];
/** The name may have spaces, so the date stands between it and the arguments. */
const COLUMNS = ['pid', 'ppid', 'pgid', 'tpgid', 'stat', 'tty', ...COUNTERS, 'ucomm', 'lstart', 'args'];
const ROW = new RegExp(
  String.raw`^ *((?:\S+ +){${COLUMNS.indexOf('ucomm')}})(.*?) +(\w{3} \w{3} +\d+ [\d:]{8} \d{4}) *(.*)$`,
  'gm',
);

export const ps: Lister = {
  list: async () =>
    parseListing(await runPs(['-A', '-ww', ...COLUMNS.flatMap((name) => ['-o', `${name}=`])])),

  async readVariable(name, pids) {
    // Without a dash, `e` adds the environment to the command on every system.
    const listing = await runPs(['eww', '-o', 'pid=', '-o', 'command=', '-p', pids.join()]);
    const valueIn = (command: string): string | undefined =>
      command
        .split(' ')
        .findLast((word) => word.startsWith(`${name}=`))
        ?.slice(name.length + 1);
    const rows = [...listing.matchAll(/^ *(\d+)( .*)/gm)];
    return new Map(rows.map(([, pid, command = '']) => [Number(pid), valueIn(command)]));
  },
};

function parseListing(listing: string): ListedProcess[] {
  const rows = [...listing.matchAll(ROW)].map(([, fields = '', name = '', started = '', command = '']) => {
    const [pid, parent, group, foreground, state = '', tty = '', time = '', faults, ignored] = fields
      .trim()
      .split(/ +/);
    return { pid, parent, group, foreground, state, tty, time, faults, ignored, name, started, command };
  });
  const live = rows.filter(({ state }) => !/^Z|E/.test(state));
  // Apple's `ps` gives no session. Without the C library, a session is known by the leader on its terminal.
  const leaders = new Map(
    live
      .filter(({ state, tty }) => state.includes('s') && !tty.startsWith('?'))
      .map(({ tty, pid }) => [tty, pid]),
  );
  return live.map((row) => ({
    pid: Number(row.pid),
    parent: Number(row.parent),
    group: Number(row.group),
    session: findLibc()?.leaderOf(Number(row.pid), 'session') ?? Number(leaders.get(row.tty) ?? row.group),
    foregroundGroup: Number(row.foreground),
    name: row.name,
    startedAt: Date.parse(`${row.started} UTC`),
    runnable: /^[RDU]/.test(row.state),
    cpu: Number(row.time.replace(/\D/g, '')) + Number(row.faults ?? 0),
    argv: () => row.command.trim().split(' '),
    // SIGHUP is the lowest bit of the mask.
    ignoresHangUp: () => /[13579bdf]$/.test(row.ignored ?? ''),
  }));
}

/** Whatever it printed. It fails also when only one of the processes that it was asked about has gone. */
function runPs(args: readonly string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawnDetached('/bin/ps', args, {
      cwd: '/',
      env: { LC_ALL: 'C', TZ: 'UTC' },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const limit = setTimeout(() => {
      child.kill('SIGKILL');
      reject(new Error('ps did not finish'));
    }, LIMIT_MS).unref();
    const chunks: Buffer[] = [];
    child.on('error', reject).on('close', (_, signal) => {
      clearTimeout(limit);
      if (signal) reject(new Error(`ps ended with ${signal}`));
      else resolve(Buffer.concat(chunks).toString());
    });
    child.stdout?.on('data', (bytes: Buffer) => chunks.push(bytes));
  });
}
