import { stripVTControlCharacters } from 'node:util';
import pty from 'node-pty';
import { expect, onTestFinished } from 'vitest';

/** A terminal window with a shell, for a user from `agentUser`. */
export function openWindow(user, cwd) {
  const [program, ...args] = [...user.inside, 'bash'];
  const shell = pty.spawn(program, args, {
    cols: 120,
    rows: 40,
    cwd,
    env: { ...user.env, PROMPT_COMMAND: 'echo "[exit code $?]"' },
  });
  let received = '';
  shell.onData((text) => (received += text));
  let isOpen = true;
  const closed = new Promise((resolve) => shell.onExit(resolve)).then(() => (isOpen = false));
  const close = () => (isOpen && shell.destroy(), closed);
  onTestFinished(close);

  const shown = () => stripVTControlCharacters(received).replace(/ *\r/g, '');
  const shows = (pattern) => expect.poll(shown, { timeout: 120_000 }).toMatch(pattern);
  const PROMPT = /\[exit code (\d+)\]\n\$ /;
  const type = (keys) => ((received = ''), shell.write(keys));
  async function succeeds() {
    await shows(PROMPT);
    expect(PROMPT.exec(shown())[1], shown()).toBe('0');
    return shown();
  }

  /** Types each line once the one before has succeeded, and leaves the last running. */
  async function start(block) {
    for (const line of block.trimEnd().split('\n')) {
      await succeeds();
      type(`${line}\r`);
    }
  }

  return {
    start,
    run: (block) => start(block).then(succeeds),
    type: (keys) => shell.write(keys),
    /** Presses a key that gives the shell its prompt back. */
    leave: (key) => (type(key), succeeds()),
    shows,
    close,
  };
}
