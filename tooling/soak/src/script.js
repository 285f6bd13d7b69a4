import assert from 'node:assert/strict';
import { expectSameChecksum, plainText } from './text.js';

/** Each gives a command, its options, and how its result differs from a silent success. */
const kinds = {
  prints(random) {
    const [word, exitCode] = [random.word(), random.pick([0, 0, 1, 2, 127, 255])];
    return { command: `echo ${word}; (exit ${exitCode})`, expected: { output: `${word}\n`, exitCode } };
  },
  floods(random) {
    const lines = random.pick([1, 50, 700, 9000]);
    return { command: `head -n ${lines} ~/text`, expected: { output: plainText(lines) } };
  },
  warns(random) {
    const [output, stderr] = [`${random.word()}\n`, `${random.word()}\n`];
    const command = `printf '${output}'; printf '${stderr}' >&2`;
    return { command, options: { separateStderr: true }, expected: { output, stderr } };
  },
  'changes state'(random, state) {
    state.word = random.word();
    state.cwd = random.pick([state.home, `${state.home}/other`]);
    return { command: `export SOAK=${state.word}; cd '${state.cwd}'` };
  },
  'reads state': (_random, { word }) => ({ command: 'echo "$SOAK"', expected: { output: `${word}\n` } }),
  'leaves a job': () => ({ command: '(sleep 1000 >/dev/null 2>&1 &)' }),
  'times out': (random) => ({
    command: 'sleep 1000',
    options: { timeoutMs: random.int(1, 100) },
    expected: { status: 'timed-out' },
  }),
  'is cancelled': (random) => ({
    command: 'sleep 1000',
    options: { signal: AbortSignal.timeout(random.int(0, 100)) },
    expected: { status: 'cancelled' },
  }),
  'ends the shell'(random) {
    const exitCode = random.int(0, 9);
    return { command: `exit ${exitCode}`, expected: { exitCode, shellRestarted: true } };
  },
  'kills the shell': () => ({ command: 'kill -9 $$', expected: { exitCode: null, shellRestarted: true } }),
};

/**
 * Runs commands whose results are known, in one shell that starts in the home. `run(command, options)` gives a result.
 * Once `mayBeKilled()`, a result may also be the honest report of a shell that died, which ends the script. Once
 * `mayBeOrphaned()`, the shell's own exit code may be unknown, since the keeper that started it has died.
 */
export async function runScript(stage, run, { mayBeKilled = () => false, mayBeOrphaned = () => false } = {}) {
  const { random, world } = stage;
  const state = { home: world.home, cwd: world.home, word: '' };
  for (let left = random.int(10, 25); left > 0; left--) {
    const { command, options, expected } = kinds[random.pick(Object.keys(kinds))](random, state);
    stage.log(`sent ${JSON.stringify([command, options])}`);
    const result = await run(command, options);
    stage.log(
      `result of ${command.slice(0, 20)}: ${JSON.stringify({ ...result, output: result.output.slice(0, 40) })}`,
    );
    if (mayBeKilled() && result.shellRestarted) return checkCutShort(result, expected);
    const isUnknown = mayBeOrphaned() && expected?.shellRestarted && result.exitCode === null;
    checkResult(result, { cwd: state.cwd, ...expected, ...(isUnknown && { exitCode: null }) });
    world.count('command result checked');
  }
}

export function checkResult(result, differences) {
  const success = { status: 'exited', exitCode: 0, output: '', omittedBytes: 0, shellRestarted: false };
  const { output, ...expected } = { ...success, ...differences };
  // What a stopped command exits with depends on how far it had got.
  if (expected.status !== 'exited') {
    assert.notEqual(result.exitCode, 0);
    delete expected.exitCode;
  }
  const actual = Object.fromEntries(Object.keys(expected).map((key) => [key, result[key]]));
  assert.deepEqual(actual, expected);
  expectSameChecksum(result.output, output, 'The output');
}

function checkCutShort(result, { output = '' } = {}) {
  // The shell may die in the middle of a character.
  const text = result.output.replace(/\ufffd$/, '');
  expectSameChecksum(text, output.slice(0, text.length), 'The output of a killed shell');
  if (text !== output) assert.notEqual(result.exitCode, 0, 'A command that was cut short reports success.');
}
