import xterm from '@xterm/headless';
import pty from 'node-pty';
import { expect, onTestFinished } from 'vitest';

/** The user's own terminal: a shell script on a real PTY, drawn by an emulator that answers queries. */
export function openTerminal(user, script, { cols = 80, rows = 24 } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, scrollback: 100_000, allowProposedApi: true });
  // The script stays, as a person's shell would, so that none of its last output is lost.
  const child = pty.spawn('bash', ['-c', `${script}\necho "code=$?"; read -r`], {
    cols,
    rows,
    cwd: user.home,
    env: user.env,
  });
  const closed = new Promise((resolve) => child.onExit(resolve));
  let isOpen = true;
  const close = async () => {
    if (isOpen) child.destroy();
    isOpen = false;
    await closed;
  };
  onTestFinished(close);

  const lines = (buffer, from) =>
    Array.from({ length: buffer.length - from }, (_, row) =>
      buffer
        .getLine(from + row)
        .translateToString(true)
        .trimEnd(),
    )
      .join('\n')
      .trimEnd();
  const terminal = {
    emulator,
    received: '',
    close,
    type: (text) => child.write(text),
    /** Stops reading, as a terminal that has frozen does. */
    pause: () => child.pause(),
    resume: () => child.resume(),
    screen: () => lines(emulator.buffer.active, emulator.buffer.active.baseY),
    /** The scrollback and the screen. */
    everything: () => lines(emulator.buffer.normal, 0),
    shows: (text) => expect.poll(terminal.screen).toMatch(text),
    resize(newCols, newRows) {
      emulator.resize(newCols, newRows);
      child.resize(newCols, newRows);
    },
  };
  child.onData((text) => {
    terminal.received += text;
    emulator.write(text);
  });
  emulator.onData((answer) => isOpen && child.write(answer));
  return terminal;
}
