import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { localHost } from '../src/internal.js';
import { openShell, shells } from './terminal.js';

// docs/commands.md lists the differences that are allowed. Generated commands can show two of them.
// An error message names `eval` and a line number, so only its end, which is the cause, must agree.
const ERROR_PLACE = /(?:(?:\/[\w/]+\/)?(?:ba|z|da)sh|\(eval\)|\bcd):(?:.*: )? ?/g;

// Under `set -e`, dash ends at an error of its own, as it does in a script.
const endsAtError = (name, { exitCode, output }) =>
  name === 'dash' && exitCode === 2 && output.includes('error: ');

const word = fc.constantFrom('a', '"b c"', "'d$'", '$v', '"$w"', '$?', '"$_"', '$#', '"${PWD##*/}"', 'é');
const simple = fc.oneof(
  fc.tuple(word, word).map((words) => `echo ${words.join(' ')}`),
  word.map((value) => `printf '[%s]' ${value}`),
  fc.tuple(fc.constantFrom('v', 'w'), word).map(([name, value]) => `${name}=${value}`),
  fc.nat(3).map((code) => `(exit ${code})`),
  fc.nat(3).map((code) => `(exit ${code}) | cat`),
  fc.constantFrom('true x', 'false y', '! true', '[ -f nope ] && echo found', 'false || echo other'),
  fc.constantFrom(
    'mkdir -p d',
    'cd d',
    'cd',
    'cd -',
    'echo a >f',
    'cat f',
    'export v',
    'unset v',
    'printenv v',
  ),
  fc.constantFrom(
    'set -e',
    'set +e',
    'set -u',
    'set +u',
    'set -f',
    'set +f',
    'set -a',
    'set -C',
    'umask 027',
    'umask',
  ),
  fc.constantFrom(
    'f() { echo "f$1"; return 2; }',
    'f 1',
    "trap 'echo trapped' USR1",
    "trap '' INT",
    'no-such-program',
  ),
  fc.constantFrom('IFS=:', 'exec 3>g', 'echo a >&2', 'for i in 1 2; do echo $i; done', 'echo $i'),
);
const list = fc
  .tuple(fc.array(simple, { minLength: 1, maxLength: 3 }), fc.constantFrom('; ', ' && ', ' || '))
  .map(([commands, gap]) => [commands.join(gap)]);
const statuses = fc
  .tuple(fc.constantFrom('', '! '), fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }))
  .map(([not, codes]) => [
    not + codes.map((code) => `(exit ${code})`).join(' | '),
    'echo $? ${BASH_VERSION:+"${PIPESTATUS[@]}"} ${ZSH_VERSION:+"${pipestatus[@]}"}',
  ]);
const sequence = fc
  .array(fc.oneof({ arbitrary: list, weight: 6 }, { arbitrary: statuses, weight: 1 }), {
    minLength: 8,
    maxLength: 14,
  })
  .map((lines) => lines.flat());

const PROMPT = /<(\d+)>\$ $/;
const plainArguments = {
  bash: ['--norc', '--noediting', '-i'],
  zsh: ['-f', '+Z', '--nopromptsp', '--nopromptcr', '-i'],
  dash: ['-i'],
};

/** The shell on a PTY with nothing of ours in it. A result is what it prints up to its next prompt. */
async function openPlain(name, program) {
  const home = temporaryDirectory();
  const env = { PATH: process.env.PATH, ...homeEnv(home), PS1: name === 'zsh' ? '<%?>$ ' : '<$?>$ ' };
  let printed = '';
  let answer;
  const decoder = new TextDecoder();
  const next = () => new Promise((resolve) => (answer = resolve));
  const { channel, processes } = localHost.start(
    { program, args: plainArguments[name], cwd: home, env, cols: 200, rows: 40 },
    {
      data(bytes) {
        printed += decoder.decode(bytes, { stream: true });
        const prompt = PROMPT.exec(printed);
        if (prompt)
          answer({
            output: printed.slice(0, prompt.index),
            exitCode: Number(prompt[1]),
            shellRestarted: false,
          });
      },
      exit: ({ exitCode }) => answer({ output: printed, exitCode, shellRestarted: true }),
    },
  );
  const run = async (command) => {
    printed = '';
    const result = next();
    channel.write(Buffer.from(`${command}\n`));
    const { output, ...rest } = await result;
    return { ...rest, output: output.replaceAll('\r\n', '\n').slice(command.length + 1) };
  };
  onTestFinished(() => processes.end());
  await next();
  return { run, home, close: () => processes.end() };
}

const comparable = ({ output, exitCode, shellRestarted }, home) => ({
  exitCode,
  shellRestarted,
  output: output
    .replaceAll(home, '~')
    .replaceAll(home.split('/').at(-1), '~')
    .replace(ERROR_PLACE, 'error: '),
});

test.for(shells)('generated sequences give what the plain interactive %s gives', async (name, context) => {
  const program = needs(context, name);
  const property = fc.asyncProperty(sequence, async (lines) => {
    const plain = await openPlain(name, program);
    const ours = openShell(context, name, { mode: 'agent', loadRc: false });
    const isStrict = lines.some((line) => line.includes('set -e'));
    for (const command of ['true start', ...lines]) {
      const expected = comparable(await plain.run(command), plain.home);
      const result = comparable(await ours.run(command), ours.home);
      if (isStrict && endsAtError(name, expected)) expected.shellRestarted = result.shellRestarted;
      expect(result, command).toEqual(expected);
      if (expected.shellRestarted) break;
    }
    await Promise.all([plain.close(), ours.shell.dispose()]);
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 14),
    numRuns: Number(process.env.RUNS ?? 25),
  });
});
