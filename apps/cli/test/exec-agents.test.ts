import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { agentUser, PASSWORD } from '@termyard/testing/agents';
import { checkShellFiles } from '@termyard/testing/shell-files';
import { describe, expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';

checkShellFiles(path.join(import.meta.dirname, '../src/watch/scripts'));

const LONG = { timeout: 180_000 };
const until = (file) => `until [ -e ${file} ]; do sleep 0.05; done`;
const json = async (user, ...args) => JSON.parse((await user.termyard(...args, '--json')).stdout);
const history = async (user) =>
  (await json(user, 'history')).map(({ text, exitCode, by }) => [by, text, exitCode]);
const inProject = (user, name) => path.join(user.project, name);
/** What differs from one run to the next. */
const steady = (result) => result.replace(/(PGID|PIDs): \d+/g, '$1: N');

const FAILING = `echo 'it'"'"'s out'; sleep 0.3; echo "$NODE_OPTIONS $SHLVL $- $0" >&2; type -t nope; nope; (exit 3)`;
const HEREDOC = "cat <<'END'\n$HOME ! && eval 'x' \\\nEND";
const SERVER = `(${until('ping')}; touch pong) >/dev/null 2>&1 & echo started`;
const BUILD = `echo compiling; ${until('go')}; echo built`;

describe.for(['claude', 'gemini'])('the shell tool of %s', (agent) => {
  const SESSION = `project::${agent}-shell`;
  // With nobody to ask, Gemini CLI refuses a redirection or a wrapper such as `timeout`.
  const unasked = { args: agent === 'gemini' ? ['--approval-mode', 'yolo'] : [] };

  test('is shown after `setup --watch`, and the model receives what it would without', async (context) => {
    const user = await agentUser(context, { env: { NODE_OPTIONS: '--no-deprecation' } });
    const steps = [FAILING, HEREDOC, SERVER, BUILD].map((shell) => ({ shell }));
    user.write('project/go', '');
    const plain = await user.turn(agent, steps, unasked);
    await user.run(['sh', '-c', `touch ping; ${until('pong')}; rm go ping pong`]);

    // A hook that ran through exec would be in the history, as would the MCP server.
    const file = `.${agent}/settings.json`;
    const hook = [{ hooks: [{ type: 'command', command: `touch ${inProject(user, 'hooked')}` }] }];
    const hooks = agent === 'claude' ? { PreToolUse: hook } : { BeforeTool: hook };
    user.write(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(path.join(user.home, file), 'utf8')), hooks }),
    );
    expect((await user.termyard('setup', agent, '--watch')).stdout).toContain('termyard-shell');
    const { pid } = await json(user, 'daemon', 'start');
    const turn = user.turn(agent, steps, unasked);
    await expect
      .poll(async () => (await user.termyard('screen', SESSION)).stdout, LONG)
      .toMatch(/^compiling$/m);
    process.kill(pid, 'SIGKILL');
    user.write('project/go', '');
    const { results } = await turn;
    expect(results.map(steady)).toEqual(plain.results.map(steady));
    expect(results[0]).toContain("it's out");
    expect(await history(user)).toEqual(
      [FAILING, HEREDOC, SERVER, BUILD].map((text) => [agent, text, text === FAILING ? 3 : 0]),
    );
    expect(existsSync(inProject(user, 'hooked'))).toBe(true);
    expect(user.model.tools.some(({ name }) => name.endsWith('terminal_run'))).toBe(true);
    user.write('project/ping', '');
    await expect.poll(() => existsSync(inProject(user, 'pong'))).toBe(true);
  });

  test("asks a viewer for an ordinary user's sudo password, and can be interrupted", async (context) => {
    const user = await agentUser(context, { ordinary: true });
    await user.termyard('setup', agent, '--watch');
    await user.termyard('daemon', 'start');
    const commands = ['sudo id -u; echo after', 'echo waiting; timeout 600 sleep 600; echo never'];
    const turn = user.turn(
      agent,
      commands.map((shell) => ({ shell })),
      unasked,
    );
    const asking = async () =>
      (await json(user, 'list')).filter(({ attention }) => attention?.reason === 'secret');
    await expect
      .poll(asking, LONG)
      .toMatchObject([{ command: { text: commands[0] }, attention: { text: '[sudo] password for ada:' } }]);
    await user.termyard('send', SESSION, PASSWORD, '--key', 'Enter');
    await user.sees(SESSION, '^waiting');
    await user.termyard('interrupt', SESSION);
    const { results } = await turn;
    expect(results[0]).toMatch(/\b0\nafter/);
    expect(results[1]).toMatch(/waiting/);
    expect(JSON.stringify(results)).not.toMatch(/never|password/);
    expect(JSON.stringify(user.model.requests)).not.toContain(PASSWORD);
    expect((await history(user)).map(([, , code]) => code)).toEqual([0, 130]);
  });

  test('is shown beside `termyard agent`, which still asks first and denies what is denied', async (context) => {
    const user = await agentUser(context);
    if (agent === 'claude')
      user.write(
        '.claude/settings.json',
        JSON.stringify({ permissions: { disableAutoMode: 'disable', deny: ['Bash(rm *)'] } }),
      );
    else
      user.write(
        '.gemini/policies/deny.toml',
        '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "rm"\ndecision = "deny"\npriority = 100\n',
      );
    user.write('project/kept', '');
    openTerminal(user, `cd project; termyard agent tui --with ${agent}`, { cols: 120, rows: 40 });
    await expect.poll(async () => (await user.termyard('screen', 'tui')).code).toBe(0);
    await user.prompt('tui', agent, [{ shell: 'rm kept' }, { shell: 'touch made; echo made it' }]);
    const question = 'Do you want to proceed|Allow execution of';
    await user.sees('tui', question);
    expect(user.model.results[0]).toMatch(/denied/i);
    expect(existsSync(inProject(user, 'made'))).toBe(false);
    await user.answer('tui', question);
    await expect.poll(() => user.model.results[1]).toContain('made it');
    expect(existsSync(inProject(user, 'kept'))).toBe(true);
    expect(await history(user)).toEqual([[agent, 'touch made; echo made it', 0]]);
    expect((await user.termyard('screen', 'tui-shell')).stdout.trim()).toBe(
      '$ touch made; echo made it\nmade it',
    );
  });
});

test("Claude Code's sandbox holds as it does without, and another shell stays the shell", async (context) => {
  const [, , zsh] = ['bwrap', 'socat', 'zsh'].map((name) => needs(context, name));
  const user = await agentUser(context, { env: { SHELL: zsh } });
  const sandbox = { enabled: true, failIfUnavailable: true, allowUnsandboxedCommands: false };
  user.write('.claude/settings.json', JSON.stringify({ sandbox }));
  const steps = [{ shell: 'echo ${ZSH_VERSION:+zsh}; touch inside ~/outside' }];
  const plain = await user.turn('claude', steps);
  await user.termyard('setup', 'claude', '--watch');
  await user.termyard('daemon', 'start');
  const { results } = await user.turn('claude', steps);
  expect(results).toEqual(plain.results);
  expect(results[0]).toMatch(/zsh\n.*Read-only file system/s);
  expect([inProject(user, 'inside'), path.join(user.home, 'outside')].map(existsSync)).toEqual([true, false]);
  expect(await history(user)).toEqual([]);
});

test("Codex's commands enter the history once its hooks are trusted, and not before", async (context) => {
  const user = await agentUser(context);
  expect((await user.termyard('setup', 'codex', '--watch')).stdout).toContain('/hooks');
  await user.termyard('daemon', 'start');
  // One stream, since Codex merges two in the order that it happens to read them.
  const failing = 'echo err >&2; exit 3';
  const plain = await user.turn('codex', [{ shell: failing }]);
  expect(await history(user)).toEqual([]);

  // The second outlives its call, so no hook is called for it.
  const [slow, last] = [`${until('go')}; touch gone`, `touch go; ${until('gone')}; sleep 0.5`];
  const steps = [{ shell: failing }, { shell: slow, input: { yield_time_ms: 250 } }, { shell: last }];
  const { results } = await user.turn('codex', steps, { args: ['--dangerously-bypass-hook-trust'] });
  const fromCode = (result) => result.slice(result.indexOf('Process exited'));
  expect(fromCode(results[0])).toBe(fromCode(plain.results[0]));
  expect(await history(user)).toEqual([
    ['codex', failing, 3],
    ['codex', slow, 0],
    ['codex', last, 0],
  ]);
  expect((await user.termyard('output', (await json(user, 'history'))[0].id)).stdout).toBe('err\n');
});
