import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { connect } from '@termyard/sessiond-client/node';
import { residentBytes } from '@termyard/testing/proc';
import { Sandbox } from '@termyard/testing/sandbox';
import { interleave, repeat, time } from '../measure.js';

const COMMANDS_IN_A_SEGMENT = 12_500;
const OUTPUT_LINES = 40;

/** Writes a history in its documented format, since running so many commands would take minutes. Gives its size. */
function store(folder, count) {
  mkdirSync(folder);
  let total = 0;
  for (let first = 0; first < count; first += COMMANDS_IN_A_SEGMENT) {
    const [lines, outputs] = [['{"termyard":"history","version":1}'], []];
    for (let n = first, at = 0; n < Math.min(count, first + COMMANDS_IN_A_SEGMENT); n++) {
      const text = Buffer.from(
        `compiled src/module-${n}.ts in 12 ms, with no warnings\n`.repeat(OUTPUT_LINES),
      );
      const output = { at, bytes: text.length, crc32: crc32(text) };
      const who = { id: `command-${n}`, sessionId: `app::shell-${n % 7}`, by: 'bench', typed: false };
      const what = { text: `npm run build -- ${n}`, cwd: '/srv/app', status: 'exited', exitCode: 0 };
      lines.push(
        JSON.stringify({ ...who, ...what, startedAt: n, endedAt: n, outputBytes: text.length, output }),
      );
      outputs.push(text);
      at += text.length;
    }
    for (const [ending, bytes] of Object.entries({
      jsonl: `${lines.join('\n')}\n`,
      out: Buffer.concat(outputs),
    })) {
      writeFileSync(path.join(folder, `${first + 1}.${ending}`), bytes);
      total += bytes.length;
    }
  }
  return total;
}

export default async function history({ report, quick }) {
  const many = quick ? 5000 : 100_000;
  const sandboxes = [];
  async function start(count, config = '') {
    const sandbox = new Sandbox();
    sandboxes.push(sandbox);
    const folder = path.join(sandbox.env.TERMYARD_HOME, 'terminal_history');
    const bytes = store(folder, count);
    sandbox.write('.termyard/config.yaml', config);
    await sandbox.startDaemon();
    const client = await connect({ env: sandbox.env, autoStart: false });
    await client.create('bench', { mode: 'agent' });
    const echo = () =>
      time(
        () => client.run('bench', 'echo hi'),
        ({ output }) => assert.equal(output, 'hi\n'),
      );
    return { client, folder, bytes, echo };
  }
  const [small, large] = [await start(100), await start(many)];
  const off = await start(0, 'defaults:\n  terminal_history: off\n');
  const [ofFew, ofMany] = ['of 100', `of ${many.toLocaleString('en')}`];

  const list =
    ({ client }) =>
    () =>
      time(
        () => client.history(),
        ({ entries }) => assert.equal(entries.length, 50),
      );
  const rounds = quick ? { rounds: 2 } : { rounds: 100, warmUps: 10 };
  const listed = await interleave(
    { [`the last 50 ${ofFew}`]: list(small), [`the last 50 ${ofMany}`]: list(large) },
    rounds,
  );
  const [listFew, listMany] = Object.values(report.add('ms', listed, `the last 50 ${ofFew}`));
  report.target(`The last 50 commands ${ofMany} ÷ ${ofFew}`, listMany / listFew, { atMost: 1.25 });

  const megabytes = ({ client }) => [residentBytes(client.daemon.pid).now / 1e6];
  const resident = {
    [`memory with a history ${ofFew}`]: megabytes(small),
    [`memory with a history ${ofMany}`]: megabytes(large),
  };
  const [memoryFew, memoryMany] = Object.values(report.add('MB', resident));
  report.target(`The daemon's memory with a history ${ofMany} ÷ ${ofFew}`, memoryMany / memoryFew, {
    atMost: 1.05,
  });

  const turn =
    ({ echo }) =>
    () =>
      repeat(20, echo);
  const warm = await interleave(
    { '`echo hi`, recorded': turn(large), '`echo hi`, not recorded': turn(off) },
    rounds,
  );
  const [recorded, plain] = Object.values(report.add('ms', warm, '`echo hi`, not recorded'));
  report.target('Warm `echo hi`, recorded ÷ not', recorded / plain, { atMost: 1.1 });

  const pattern = '(error|module)-0\\.ts';
  const search = () =>
    time(
      () => large.client.history({ pattern }),
      ({ entries }) => assert.equal(entries.length, 1),
    );
  const grep = () =>
    time(
      () => promisify(execFile)('grep', ['-rhE', pattern, large.folder]),
      ({ stdout }) => assert.match(stdout, /module-0/),
    );
  const speed = (work) => async () => large.bytes / 1e3 / (await work());
  report.add(
    'MB/s',
    await interleave({ 'a search': speed(search), 'grep -r': speed(grep) }, { rounds: quick ? 1 : 5 }),
    'grep -r',
  );

  const beside = [];
  let isSearching = true;
  const searching = search().finally(() => (isSearching = false));
  while (isSearching) beside.push(await large.echo());
  await searching;
  report.add('ms', { '`echo hi` during a search': beside, 'the slowest of those': [Math.max(...beside)] });
  const find = () =>
    time(
      () => large.client.readOutput('command-0'),
      ({ text }) => assert.match(text, /module-0/),
    );
  report.add('ms', { "the oldest command's output": await repeat(5, find) });
  report.add('MB', { 'memory after the searches': megabytes(large) });

  await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
  return `a history ${ofMany} commands, ${Math.round(large.bytes / 1e6)} MB`;
}
