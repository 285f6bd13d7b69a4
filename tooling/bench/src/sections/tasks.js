// What five ordinary tasks cost a model, in calls and in bytes read. Each is a list of steps that both sides play.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI, until } from '@termyard/testing/sandbox';
import { startTmux } from '../peers/tmux.js';

const vitest = createRequire(import.meta.url).resolve('vitest/package.json');
const vite = createRequire(vitest).resolve('vite/package.json');
const WAIT_MS = 50_000;
/** A step that needs more waits than this has failed. */
const MAX_WAITS = 5;

const FILES = {
  'index.html': '<h1>Shop</h1>\n',
  'cart.test.js': `for (let count = 1; count <= 40; count++)
  test(\`\${count} items\`, () => expect(count === 17 ? 0 : count * 5).toBe(count * 5));\n`,
  'build.cjs': `for (let line = 1; line <= 50000; line++)
  console.log(line === 31415 ? 'parser.c:88: error: expected a semicolon' : \`compiled src/module-\${line}.c\`);
process.exitCode = 2;\n`,
  'total.cjs':
    'let total = 0;\nfor (const price of [20, 22]) total += price;\ndebugger;\nconsole.log(total);\n',
};
const PROGRAMS = { vite: path.join(vite, '../bin/vite.js'), vitest: path.join(vitest, '../vitest.mjs') };

const NPM_QUESTIONS = [
  'version',
  'description',
  'entry point',
  'test command',
  'git repository',
  'keywords',
  'author',
  'license',
];

/** A step does one of `run`, `answer`, `search` and `interrupt`. It is over when the model has read what it `sees`. */
const TASKS = {
  'A scaffold with prompts': [
    { run: 'npm init', sees: /package name:/ },
    ...NPM_QUESTIONS.map((question, index) => ({
      answer: index === 0 ? 'shop' : '',
      sees: new RegExp(`${question}:`),
    })),
    { answer: 'MIT', sees: /Is this OK\?|type:/ },
    // Only newer versions of npm ask this.
    { after: /type: \(/, answer: '', sees: /Is this OK\?/ },
    { answer: 'yes', ends: true },
  ],
  'A dev server': [
    { run: 'vite --host 127.0.0.1 --port 0', pattern: 'Local:.*\n', sees: /http:\/\/127/ },
    { interrupt: true, ends: true },
  ],
  'A failing test run': [{ run: 'vitest run --globals', sees: /expected \+0 to be 85/, ends: true }],
  'One error in 50,000 lines': [
    { run: 'node build.cjs', ends: true },
    { search: 'error', sees: /parser\.c:88/ },
  ],
  'A debugger': [
    { run: 'node inspect --port=0 total.cjs', sees: /Break on start[^]*debug>/ },
    { answer: 'cont', sees: /break in total[^]*debug>/ },
    { answer: 'exec total', sees: /^42$[^]*debug>/m },
    { answer: '.exit', ends: true },
  ],
};

/** Plays one step through the MCP tools, and gives the text of each result. */
async function throughTools(client, terminal, step) {
  const texts = [];
  const call = async (name, input) => {
    const result = await client.callTool({ name: `terminal_${name}`, arguments: { terminal, ...input } });
    if (result.isError) throw new Error(result.content[0].text);
    texts.push(result.content[0].text);
    return result.structuredContent;
  };
  const { run, answer, search, pattern } = step;
  let fields;
  if (run) fields = await call('run', { command: run, pattern, waitMs: WAIT_MS });
  else if (search) fields = await call('read', { pattern: search });
  else if (step.interrupt) fields = await call('interrupt');
  else fields = await call('send', { text: answer, keys: ['Enter'], waitMs: WAIT_MS });
  const isOver = () => (step.sees?.test(texts.join('')) ?? true) && (!step.ends || 'exitCode' in fields);
  while (!isOver()) {
    if (texts.length > MAX_WAITS) throw new Error(`${JSON.stringify(step)} gave ${texts.join('')}`);
    fields = await call('wait', { pattern, waitMs: WAIT_MS });
  }
  return texts;
}

/** The same through `send-keys` and one `capture-pane`, which comes at just the right moment. No model knows when that is. */
async function throughTmux(tmux, session, step, lastCommand) {
  // The line has left the scrollback, so the command has to run again.
  const line = step.search ? `${lastCommand} | grep -n -C2 ${step.search}` : (step.run ?? step.answer);
  await tmux.run('send-keys', '-t', session, ...(step.interrupt ? ['C-c'] : [line, 'Enter']));
  const screen = await until(JSON.stringify(step), async () => {
    const text = (await tmux.run('capture-pane', '-p', '-t', session)).trimEnd();
    const endsInPrompt = /\n\$$/.test(text);
    return (step.sees?.test(text) ?? true) && (!(step.ends || step.search) || endsInPrompt) && text;
  });
  return ['', screen];
}

async function play(steps, playStep) {
  const texts = [];
  for (const step of steps) if (step.after?.test(texts.at(-1)) ?? true) texts.push(...(await playStep(step)));
  return texts;
}

export default async function tasks({ sandbox, report, peers }) {
  const folder = (name) => {
    const directory = path.join(sandbox.home, name, 'shop');
    mkdirSync(directory, { recursive: true });
    for (const [file, text] of Object.entries(FILES)) writeFileSync(path.join(directory, file), text);
    return directory;
  };
  const functions = Object.entries(PROGRAMS).map(([name, file]) => `${name}() { node '${file}' "$@"; }\n`);
  sandbox.write('.bashrc', `PS1='$ '\nexport npm_config_update_notifier=false\n${functions.join('')}`);
  await sandbox.startDaemon();
  const tmux = peers.tmux && (await startTmux(sandbox));
  const client = new Client({ name: 'bench', version: '1' });
  const server = { command: process.execPath, args: [CLI, 'mcp'], env: sandbox.env, cwd: folder('a') };
  await client.connect(new StdioClientTransport(server));

  const bytes = (texts) => Buffer.byteLength(texts.join(''));
  let emptyResults = 0;
  for (const [index, [task, steps]] of Object.entries(TASKS).entries()) {
    const name = `task${index}`;
    const ours = await play(steps, (step) => throughTools(client, name, step));
    emptyResults += ours.filter((text) => /^\s*\[(Still|Waiting).*\]$/.test(text)).length;
    const sides = { [`${task}: MCP tools`]: ours };
    if (tmux) {
      await tmux.create(name, ['-c', folder('b')]);
      await until('a prompt', async () => (await tmux.run('capture-pane', '-p', '-t', name)).startsWith('$'));
      sides[`${task}: tmux`] = await play(steps, (step) => throughTmux(tmux, name, step, steps[0].run));
    }
    for (const [unit, measure] of Object.entries({ calls: (texts) => texts.length, bytes })) {
      const samples = Object.entries(sides).map(([side, texts]) => [side, [measure(texts)]]);
      report.add(unit, Object.fromEntries(samples), `${task}: tmux`);
    }
    if (!steps.some(({ search }) => search)) continue;
    report.target(`${task}: calls`, ours.length, { atMost: 2 });
    report.target(`${task}: bytes`, bytes(ours), { atMost: 10_000 });
  }
  report.target('Results with no output and no end', emptyResults, { atMost: 0 });
  await client.close();
  return 'what ordinary tasks cost a model';
}
