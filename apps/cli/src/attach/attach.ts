import { setTimeout as sleep } from 'node:timers/promises';
import { deferred } from '@termyard/core/internal';
import type { Attachment, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { sessionCode, signalCode } from '../exit-codes.js';
import { printable } from '../output/print.js';
import { Painter } from './painter.js';
import { ASK_COLORS, Keyboard, keyName } from './keyboard.js';
import { takeTerminal, terminalSize } from './terminal.js';

export { terminalSize };

export interface Role {
  watch?: boolean | undefined;
  take?: boolean | undefined;
}

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGALRM', 'SIGUSR2'] as const;
const ESC = 0x1b;
/** Answers that came after the terminal was given back would be typed at the user's own prompt. */
const COLOR_ANSWER_MS = 100;

/** Shows a session on this terminal until the user detaches or it ends. Gives the code to exit with. */
export async function attach(
  client: SessiondClient,
  id: string,
  { watch, take }: Role,
  detachKey: string,
): Promise<number> {
  const { stdin, stdout } = process;
  const ended = deferred<{ code: number; farewell: string }>();
  const detach = (code: number): void => ended.resolve({ code, farewell: `detached from ${id}` });
  const keyboard = new Keyboard(detachKey);
  let attachment: Attachment | undefined;
  // A failure here means that the session or the connection has ended, which is reported by itself.
  const update = (options: Parameters<Attachment['update']>[0]): Promise<void> | undefined =>
    attachment?.update(options).catch(() => undefined);
  const painter = new Painter(() => void update({ repaint: true }));

  /** Why typing goes nowhere, if it does. */
  let restriction: string | undefined;
  function noteHolder({ holder }: SessionInfo): void {
    const other = holder && holder.id !== client.id ? holder.name : undefined;
    const before = restriction;
    const how = watch ? '' : ' attach --take takes over;';
    restriction =
      watch || other
        ? `Watching${other ? `: held by ${other}` : ''}.${how} ${keyName(detachKey)} detaches.`
        : undefined;
    if (restriction !== before) painter.notify(restriction ?? 'You can type now.');
  }

  function onInput(bytes: Buffer): void {
    const input = keyboard.read(bytes);
    if (input.typed.length > 0) {
      if (restriction === undefined) attachment?.write(input.typed);
      // Mouse and focus reports are not attempts to type.
      else if (input.typed[0] !== ESC) painter.notify(restriction);
    }
    if (input.colors) void update({ colors: input.colors });
    if (input.detach) detach(0);
  }

  const onSignal = (signal: string): void => detach(signalCode(signal));
  const onHangUp = (): void => onSignal('SIGHUP');
  const onResize = (): void =>
    void update({ size: terminalSize() })?.then(() => attachment && painter.resized());

  const session = take ? await client.take(id) : await client.get(id);
  noteHolder(session);
  if (restriction) stdout.write(`[${printable(restriction)}]\n`);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  stdout.on('error', onHangUp);
  stdin.on('error', onHangUp).on('end', onHangUp);
  const giveTerminalBack = takeTerminal();
  const stopListening = client.on('session', (changed) => {
    if (changed.id === session.id) noteHolder(changed);
  });

  let hasEnded = false;
  let answersAreIn: Promise<void> | undefined;
  client
    .attach(id, {
      watch,
      size: terminalSize(),
      crop: true,
      onReady(ready) {
        painter.resized(ready);
        noteHolder(ready);
      },
      onSnapshot: ({ bytes }) => painter.picture(bytes),
      // Writing to a terminal blocks, so the bytes are drawn when this returns.
      flowControl: 'automatic',
      onData: (bytes) => painter.data(bytes),
      onAlternateScreen: (active) => painter.changeScreen(active),
      onLost: ended.reject,
      onResize: (size) => painter.resized(size),
      onRefused: (error) => painter.notify(error.message),
      onExit(exit) {
        const how =
          exit.signal === null ? `exited with ${String(exit.exitCode)}` : `was ended by ${exit.signal}`;
        ended.resolve({ code: sessionCode(exit), farewell: `${id} ${how}` });
      },
    })
    .then((attached) => {
      if (hasEnded) return;
      attachment = attached;
      stdin.on('data', onInput);
      stdout.on('resize', onResize);
      if (watch) return;
      stdout.write(ASK_COLORS);
      answersAreIn = sleep(COLOR_ANSWER_MS);
    }, ended.reject);

  const { code, farewell } = await ended.promise.finally(async () => {
    hasEnded = true;
    void attachment?.detach();
    attachment = undefined;
    await answersAreIn;
    stopListening();
    painter.dispose();
    giveTerminalBack();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  });
  stdout.write(`[${printable(farewell)}]\n`);
  return code;
}
