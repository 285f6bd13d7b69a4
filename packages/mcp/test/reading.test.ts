// What a model reads, and how few calls it needs for that.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { needs, seesProc, UNTIL_GO } from '@termyard/testing';
import { describe, expect, test } from 'vitest';
import { LONG, serve, start } from './support/serve.js';

const waitMs = LONG;
const textOf = ({ content }) => content[0].text;
/** Without /proc, only a program that has left line mode is seen to listen. */
const listener = (code) => `node -e 'process.stdin.setRawMode(${!seesProc}).resume(); ${code}'`;
const afterGo = (code) => `fs.watch(".", () => fs.existsSync("go") && (${code}))`;

describe('waiting', () => {
  test('a listener that works in silence costs one call', async () => {
    const { raw } = await start();
    const command = listener('setTimeout(() => { console.log("built"); process.exit(); }, 2000)');
    expect(textOf(await raw('run', { command, waitMs }))).toBe('built\n[Exited with code 0.]');
  });

  test('a listener is not said to ask, and the next wait lasts until its end', async () => {
    const { call, cwd } = await start();
    const command = listener(`console.log("up"); ${afterGo('console.log("built"), process.exit()')}`);
    const first = await call('run', { command, waitMs });
    expect(first).toMatchObject({ status: 'waiting-for-input', asks: 'keys', output: 'up\n' });
    expect(first.note).not.toMatch(/answer|waiting/i);
    setTimeout(() => writeFileSync(path.join(cwd, 'go'), ''), 1500);
    expect(await call('wait', { waitMs })).toMatchObject({ status: 'exited', output: 'built\n' });
  });

  test.for(['run', 'send'])('a question, asked after terminal_%s, ends one wait only', async (how) => {
    const { call } = await start();
    const command = 'read -t 3 -p "Name? " a; read -sp "Key: " a';
    if (how === 'send') await call('run', { command: 'true', waitMs });
    const input = how === 'run' ? { command } : { text: command, keys: ['Enter'] };
    expect(await call(how, { ...input, waitMs })).toMatchObject({ asks: 'line' });
    const next = await call('wait', { waitMs });
    expect(next).toMatchObject({ asks: 'secret', note: expect.stringContaining('Ask the person') });
    expect(next.note).toContain(`termyard attach ${next.terminal} --take`);
    expect(next.note).not.toContain('terminal_send');
  });

  test('a pattern that matched before is reported, and when it is given again finds the next match', async () => {
    const { call, cwd } = await start();
    const command = listener(`console.log("ready on 80"); ${afterGo('console.log("ready on 81")')}`);
    expect(await call('run', { command, pattern: 'ready on \\d+', waitMs })).toMatchObject({ matched: true });
    const earlier = await call('wait', { pattern: 'on 8\\d', waitMs });
    expect(earlier).toMatchObject({ matched: true, output: '' });
    expect(earlier.note).toContain('earlier output: "ready on 80"');
    const next = call('wait', { pattern: 'on 8\\d', waitMs });
    setTimeout(() => writeFileSync(path.join(cwd, 'go'), ''), 200);
    expect(await next).toMatchObject({ matched: true, output: expect.stringContaining('ready on 81') });
  });

  test('the echo of what was sent does not match its pattern', async () => {
    const { call } = await start();
    await call('run', { command: 'read a; sleep 0.5; echo "$a now"; sleep 600', waitMs });
    expect(await call('send', { text: 'done', keys: ['Enter'], pattern: 'done', waitMs })).toMatchObject({
      matched: true,
      output: expect.stringContaining('done now'),
    });
  });

  test('calls made at once each get their own result, in order', async () => {
    const { call, daemon } = await start();
    writeFileSync(path.join(daemon.home, '.bashrc'), 'sleep 0.5');
    const results = await Promise.all([
      call('run', { command: 'sleep 2.5; v=1; echo a', waitMs }),
      call('run', { command: 'echo b$v', waitMs }),
      call('run', { command: 'read a; echo "c$a"', waitMs }),
      call('send', { text: 'x\n', waitMs }),
    ]);
    expect(results.map(({ output }) => output)).toEqual(['a\n', 'b1\n', '', 'x\ncx\n']);
  });

  test('an answer sent together with a command that never asks is not run by the shell', async () => {
    const { call } = await start();
    const [, sent] = await Promise.all([
      call('run', { command: 'false', waitMs }),
      call('send', { text: 'touch typed', keys: ['Enter'], waitMs }),
    ]);
    expect(sent).toMatchObject({ exitCode: 1, note: expect.stringContaining('Nothing was typed') });
    expect((await call('run', { command: 'ls', waitMs })).output).toBe('');
  });

  test('the end of a command that was not waited for is told with the next one', async () => {
    const { call, daemon } = await start();
    await call('run', { command: 'true', waitMs });
    const { commandId } = await call('run', { command: `${UNTIL_GO}; (exit 3)`, waitMs: 0 });
    writeFileSync(path.join(daemon.home, 'go'), '');
    const next = await call('run', { command: 'echo next', waitMs });
    expect(next).toMatchObject({ output: 'next\n', note: expect.stringMatching(`code 3.*${commandId}`) });
  });
});

describe('long output', () => {
  const log = `seq 50000 | sed 's/^/compiled module /; 31415s/.*/error: é is missing/'`;

  test('one error in 50,000 lines costs two calls and under 10 KB, also after another command', async () => {
    const { raw, call, refusal } = await start();
    const ran = await raw('run', { command: log, waitMs });
    const { commandId, omittedOffset } = ran.structuredContent;
    expect(textOf(ran)).toMatch(new RegExp(`module 50000\n\\[.*pattern.*${commandId}.*\\]$`));
    const found = await raw('read', { pattern: 'error', context: 1 });
    expect(found.structuredContent).toMatchObject({
      output: '31414-compiled module 31414\n31415:error: é is missing\n31416-compiled module 31416\n',
      matches: 1,
    });
    expect(Buffer.byteLength(textOf(ran) + textOf(found))).toBeLessThan(10_000);

    await call('run', { command: 'true', waitMs });
    expect(await refusal('read', { offset: omittedOffset })).toContain('commandId');
    expect((await call('read', { commandId, offset: omittedOffset })).output).toMatch(/^\ncompiled module/);
    expect(await call('read', { commandId, pattern: '(?i)ERROR' })).toMatchObject({ matches: 1 });
    expect((await call('read', { commandId, pattern: 'nowhere' })).note).toContain('No line matches');
  });

  test('a search goes on page by page, and gives each match once', async () => {
    const { call } = await start();
    const redrawn = `printf 'old 7\\nold 7\\n\\033[2A\\033[J'`;
    await call('run', { command: `${redrawn}; seq 3000 | sed 's/^/é/'; printf last7`, waitMs });
    let output = '';
    for (let page = { nextOffset: 0 }; !page.done; output += page.output)
      page = await call('read', { pattern: '7$', context: 0, maxBytes: 1000, offset: page.nextOffset });
    const sevens = Array.from({ length: 300 }, (_, index) => `${index * 10 + 7}:é${index * 10 + 7}\n`);
    expect(output).toBe(`${sevens.join('')}3001:last7\n`);
  });

  test('a long line is waited on and searched, and a pattern without end stalls nothing', async () => {
    const { call, refusal, person } = await start();
    const command = `printf '%0400000d\\n%0400000d ready %09000d\\n' 0 0 0; sleep 600`;
    expect(await call('run', { command, pattern: '.*failed|.*ready', waitMs })).toMatchObject({
      matched: true,
    });
    await expect
      .poll(async () => (await call('read', { pattern: '.*ready', context: 0 })).output)
      .toMatch(/^2:…0{100,500} ready 0{100,500}…\n$/);
    let isRefused = false;
    const refused = refusal('read', { pattern: '^(0+)+x' }).finally(() => (isRefused = true));
    await person.create('other');
    expect((await person.run('other', 'sleep 1; echo alive')).output).toBe('alive\n');
    expect(isRefused).toBe(false);
    expect(await refused).toContain('too long');
  });

  test('maxBytes gives more or less, in whole lines', async () => {
    const { call } = await start();
    const whole = Array.from({ length: 30_000 }, (_, index) => `${index + 1}\n`).join('');
    expect((await call('run', { command: 'seq 30000', maxBytes: 200_000, waitMs })).output).toBe(whole);
    const { output, omittedBytes } = await call('run', { command: 'seq 30000', maxBytes: 200, waitMs });
    const [head, tail] = output.split(`\n[… ${omittedBytes} bytes omitted …]\n`);
    expect([whole.startsWith(`${head}\n`), whole.endsWith(`\n${tail}`)]).toEqual([true, true]);
    expect(head.length + omittedBytes + tail.length).toBe(whole.length);
    expect(head.length + tail.length).toBeLessThanOrEqual(200);
  });

  test('VS Code gets plain text that it shows whole, and the fields beside it', async () => {
    const { daemon } = await start();
    const { raw } = await serve(daemon, 'project', 'Visual Studio Code');
    const result = await raw('run', { command: 'seq 5000', waitMs });
    expect(result.structuredContent).toBeUndefined();
    expect(result._meta['termyard/fields']).toMatchObject({ exitCode: 0 });
    expect(Buffer.byteLength(textOf(result))).toBeLessThan(8192);
  });
});

describe('typing', () => {
  test("a block with indentation runs in Python 3.13's REPL", async (context) => {
    needs(context, 'python3.13');
    const { call } = await start();
    await call('run', { command: 'python3.13 -q', pattern: '>>> ', waitMs });
    const text = 'def f(n):\n    if n:\n        return 6 * n\n    return 0\n\nprint("got", f(7))\n';
    expect(await call('send', { text, keys: ['Enter'], pattern: 'got \\d+|Error', waitMs })).toMatchObject({
      output: expect.stringContaining('got 42'),
    });
  });

  test.for([
    [true, 'a\nb\n', ['\x1b[200~a\rb\x1b[201~', '\r', '\t']],
    [true, ':q', [':q', '\t']],
    [true, 'ia\nb\x1b[201~', ['ia\nb\x1b[201~', '\t']],
    [false, 'a\nb', ['a\nb', '\t']],
  ])('with bracketed paste %s, %j and Tab arrive as %j', async ([pastes, text, reads]) => {
    const { call, cwd } = await start();
    const record = `const all = []; process.stdin.setRawMode(true).on("data", (read) => {
      console.log(all.push(String(read))); fs.writeFileSync("reads", JSON.stringify(all)); if (read.includes(9)) process.exit(); });
      console.log("${pastes ? '\\x1b[?2004h' : ''}up")`;
    await call('run', { command: listener(record), waitMs });
    await call('send', { text, keys: ['Tab'], pattern: 'never', waitMs });
    const [first, ...rest] = JSON.parse(readFileSync(path.join(cwd, 'reads'), 'utf8'));
    expect([first, rest.join('')]).toEqual([reads[0], reads.slice(1).join('')]);
  });

  test('a full-screen program is shown as its screen, and leaves nothing in the output', async (context) => {
    needs(context, 'vim');
    const { call } = await start();
    const opened = await call('run', {
      command: 'echo words | tee file; vim -u NONE file; cat file',
      waitMs,
    });
    expect(opened).toMatchObject({
      asks: 'keys',
      output: 'words\n',
      screen: expect.stringMatching(/^words\n~/),
    });
    const edited = await call('send', { text: 'gUU', pattern: 'WORDS', waitMs });
    expect(edited).toMatchObject({ matched: true, output: '', screen: expect.stringMatching(/^WORDS\n~/) });
    const closed = await call('send', { text: ':wq', keys: ['Enter'], pattern: 'never', waitMs });
    expect(closed).toMatchObject({ exitCode: 0, output: 'WORDS\n' });
  });

  test('a skipped editor is told of, and the advice works', async (context) => {
    needs(context, 'git');
    const { call } = await start();
    const commits = 'for n in 1 2 3; do touch $n; git add $n; git commit -qm $n; done';
    const setUp = `git init -q; git config user.name a; git config user.email a@example.com; ${commits}`;
    expect((await call('run', { command: setUp, waitMs })).note).not.toContain('editor');
    const { note, exitCode } = await call('run', { command: 'git rebase -i HEAD~2', waitMs });
    expect({ exitCode, note }).toEqual({ exitCode: 0, note: expect.stringContaining('editor was skipped') });
    const [setting] = /GIT_SEQUENCE_EDITOR=".*?"/.exec(note);
    const again = await call('run', {
      command: `${setting} git rebase -qi HEAD~2; git log --format=%s`,
      waitMs,
    });
    expect(again).toMatchObject({ output: expect.stringMatching(/2\n1\n$/), note: 'Exited with code 0.' });
    expect(again.output).not.toContain('3\n');
  });
});
