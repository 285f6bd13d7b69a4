import { readFileSync } from 'node:fs';
import { commandLine } from '@termyard/core/adapter';
import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { checkCase } from '@termyard/testing/command-cases';
import { prepareFishHome } from '@termyard/testing/fish';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NativeAdapter } from '../src/index.js';
import { fishCases } from './fish-cases.js';

async function open(context, program, rc = '', config = {}) {
  const home = temporaryDirectory();
  const env = { ...homeEnv(home), TERM: 'xterm-256color', ...prepareFishHome(home, rc) };
  const adapter = new NativeAdapter({ shell: needs(context, program), env, ...config });
  onTestFinished(() => adapter.shutdown());
  const terminal = await adapter.createTerminal();
  await terminal.runCommand('cd', { hidden: true });
  return { terminal, home };
}

describe.for(['fish', 'fish-4'])('%s', (program) => {
  test.for(fishCases.map((each) => [each.name, each]))('%s', async ([, testCase], context) => {
    const { terminal } = await open(context, program, testCase.rc);
    await checkCase(testCase, (command, options) => terminal.runCommand(command, options));
  });

  test('argv, cwd, env and input stay text', async (context) => {
    const { terminal, home } = await open(context, program);
    const text = fc.string({ unit: fc.constantFrom(...'ab \t\n\'"\\\\$`!#%;&|*{}()<>~é🎉'), maxLength: 10 });
    const property = fc.asyncProperty(text, text, async (word, value) => {
      const cwd = `${home}/d${word}`;
      await terminal.runCommand(commandLine(['mkdir', '-p', cwd]));
      const argv = ['sh', '-c', 'printf "[%s]" "$1" "$V" "$PWD"; cat', '', word];
      expect(
        await terminal.runCommand(commandLine(argv), { cwd, env: { V: value }, input: value }),
      ).toMatchObject({
        output: `[${word}][${value}][${cwd}]${value}`,
        cwd,
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('env is for one command, and a bad cwd runs nothing', async (context) => {
    const { terminal } = await open(context, program, 'set -g A a b; set -gx B b; set -Ux C c');
    const env = { A: 'x', B: undefined, C: undefined, D: 'd' };
    const look = 'echo $A; env | grep "^[A-D]=" | sort';
    expect((await terminal.runCommand(look, { env })).output).toBe('x\nA=x\nC=\nD=d\n');
    await terminal.runCommand('sleep 60', { env, timeoutMs: 500 });
    expect((await terminal.runCommand(look)).output).toBe('a b\nB=b\nC=c\n');
    const result = await terminal.runCommand('echo ran', { cwd: '/no/such' });
    expect(result).toMatchObject({ exitCode: 1, output: expect.stringMatching(/^cd: .*\/no\/such/) });
    expect(result.output).not.toMatch(/^ran|__ty/m);
  });

  test('stderr can be kept apart', async (context) => {
    const { terminal } = await open(context, program);
    expect(
      await terminal.runCommand("echo a; echo b >&2; sh -c 'echo c >&2'", { separateStderr: true }),
    ).toMatchObject({ output: 'a\n', stderr: 'b\nc\n' });
  });

  test('a question is answered, and input that was left unread is not run', async (context) => {
    const { terminal, home } = await open(context, program);
    const asking = await terminal.startCommand(`sh -c 'printf "Name? "; read n; echo "hi $n"'`);
    expect(await asking.wait()).toMatchObject({ status: 'waiting-for-input', asks: 'line' });
    asking.write('Ada\necho leaked >f\n');
    expect((await asking.result).output).toContain('hi Ada\n');

    const reading = await terminal.startCommand('read -P "Name? " n; echo $n >>f');
    expect(await reading.wait()).toMatchObject({ status: 'waiting-for-input' });
    reading.write('Bob\n');
    await reading.result;
    expect(await terminal.executeCommand('echo next')).toBe('next');
    expect(readFileSync(`${home}/f`, 'utf8')).toBe('Bob\n');
  });

  test('a shell can be entered from fish, and left again', async (context) => {
    const { terminal } = await open(context, program);
    await terminal.enterShell('sh');
    expect(await terminal.runCommand('a=1; echo $a; (exit 3)')).toMatchObject({
      output: '1\n',
      exitCode: 3,
      where: 'sh',
    });
    await terminal.runCommand('exit');
    expect(await terminal.executeCommand('count a b')).toBe('2');
  });

  test('loadRc: false skips the configuration', async (context) => {
    const { terminal } = await open(context, program, 'set -g read_it 1', { loadRc: false });
    expect(await terminal.executeCommand('echo "[$read_it]"')).toBe('[]');
  });
});

test('fish on pipes is refused', async (context) => {
  await expect(open(context, 'fish', '', { pty: false })).rejects.toThrow('without a terminal');
});
