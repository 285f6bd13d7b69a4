import { readFileSync } from 'node:fs';
import path from 'node:path';
import { residentBytes } from '@termyard/testing/proc';
import { connectClient } from '../daemon.js';
import { logText, SIZE } from '../text.js';

const WATCHER = path.join(import.meta.dirname, '../watch-turns.cjs');
const LARGEST = { cols: 1000, rows: 1000 };
const MB = 1_000_000;

const filled = (unit, bytes) => unit.repeat(Math.ceil(bytes / unit.length));
const rainbow = Array.from({ length: 119 }, (_, cell) => `\x1b[38;2;${cell};99;99mx`).join('');

/** Each is printed by a command, and then the screen is read, attached to, resized and read again. */
const CASES = {
  'a build log': { output: () => logText(50_000) },
  'a watch mode that resets the terminal': {
    output: () => Array.from({ length: 35_000 }, (_, frame) => `\x1bcframe ${frame}\n`).join(''),
  },
  'a watch mode that clears the screen': { output: () => filled('\x1b[H\x1b[2J\x1b[3Jframe\n', MB) },
  'long repeats': { output: (quick) => filled('a\x1b[65535b', quick ? MB / 5 : 2 * MB) },
  'queries that nobody reads': { output: () => filled('\x1b[6n\x1b[c', MB / 2) },
  'bells and titles': { output: () => filled('\x07\x1b]0;a\x07\x1b]0;b\x07', MB / 2) },
  'a title that never ends': { output: () => `\x1b]0;build${filled('an ordinary line\n', 8 * MB)}` },
  'a colour for each cell': { output: () => filled(`${rainbow}\n`, 5 * MB) },
  'a full screen of 1000 by 1000, narrowed to 2': {
    size: LARGEST,
    then: { cols: 2, rows: 1000 },
    output: () => filled(`${'x'.repeat(1000)}\n`, 3 * MB),
  },
  'the same, narrowed to 501': {
    size: LARGEST,
    then: { cols: 501, rows: 1000 },
    output: () => filled(`${'x'.repeat(1000)}\n`, 3 * MB),
  },
  'a build log, enlarged to 1000 by 1000': { then: LARGEST, output: () => logText(50_000) },
};

export default async function isolation({ sandbox, report, quick }) {
  const [longest, growth] = [{}, {}];
  for (const [name, { output, size = SIZE, then = { cols: 100, rows: 30 } }] of Object.entries(CASES)) {
    const daemon = await sandbox.startDaemon(['--require', WATCHER]);
    const client = await connectClient();
    const print = async (id, text, newSize) => {
      const command = `cat ${sandbox.write('output', text)}`;
      const { exitCode } = await client.run(id, command, { timeoutMs: 600_000, maxOutputBytes: 1000 });
      if (exitCode !== 0) throw new Error(`Printing ${name} ended with ${exitCode}.`);
      await client.screen(id);
      await (await client.attach(id, { onData() {} })).detach();
      await client.resize(id, newSize);
      await client.screen(id);
    };
    await client.create('warm', { size: SIZE, mode: 'agent' });
    await client.create('loud', { size, mode: 'agent' });
    // Loading and compiling code happens once in a daemon's life.
    await print('warm', logText(2000), { cols: 100, rows: 30 });
    await client.run('loud', 'true');

    const turns = sandbox.write('turns', '');
    const before = residentBytes(daemon.pid).now;
    await print('loud', output(quick), then);
    growth[`growth: ${name}`] = [(residentBytes(daemon.pid).peak - before) / MB];
    longest[`longest turn: ${name}`] = [Math.max(...readFileSync(turns, 'utf8').split('\n').map(Number))];
    await client.close();
    await daemon.stop();
  }
  const worst = (figures) => Math.max(...Object.values(figures));
  report.target(
    "Longest wait for another session, in ms of the daemon's time",
    worst(report.add('ms', longest)),
    { atMost: 20 },
  );
  report.target('Most that one session grows the daemon, in MB', worst(report.add('MB', growth)), {
    atMost: 50,
  });
  return 'what one session can cost the others';
}
