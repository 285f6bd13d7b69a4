import { setTimeout as sleep } from 'node:timers/promises';
import { deferred, messageOf } from '@termyard/core/internal';
import type { SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { sessionCode, signalCode } from '../exit-codes.js';
import { shortId } from '../names/short-id.js';
import { printable } from '../output/print.js';
import { ASK_ALL, ASK_CELL_SIZE, ASK_COLORS } from './answers.js';
import { Chooser } from './chooser.js';
import { Keyboard, keyName, type Keys } from './keyboard.js';
import { News, notification } from './news.js';
import { scrollAway, takeTerminal, terminalSize, type TakenTerminal } from './terminal.js';
import { View, type Role } from './view.js';

export { askTerminal } from './ask.js';
export { terminalSize };

interface Settings extends Role {
  keys: Keys;
  /** Whether `askTerminal` has been called. */
  hasAsked: boolean;
  /** Whether the daemon is on this machine. */
  isLocal: boolean;
  /** Whether this process runs in that session. */
  isInside: (id: string) => boolean;
}

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGALRM', 'SIGUSR2'] as const;
/** Answers that came after the terminal was given back would be typed at the user's own prompt. */
const ANSWER_MS = 100;
/** Far more than a person types while a session is being opened. */
const MAX_HELD_BYTES = 64 * 1024;

/** Shows sessions on this terminal until the user detaches or the one shown ends. Gives the code to exit with. */
export function attach(client: SessiondClient, id: string | undefined, settings: Settings): Promise<number> {
  return new Visit(client, settings).run(id);
}

/** One run of `attach`: it has the user's terminal, and shows there either a session or the choice of one. */
class Visit {
  readonly #client: SessiondClient;
  readonly #settings: Settings;
  readonly #keys: Keys;
  readonly #keyboard: Keyboard;
  readonly #news = new News();
  readonly #ended = deferred<{ code: number; farewell: string }>();
  #view: View | undefined;
  /** The session that is shown, as the user knows it. */
  #name = '';
  #chooser: Chooser | undefined;
  /** While the daemon is being asked for what to show next, the input that is meant for that. */
  #held: Buffer[] | undefined;
  #terminal: TakenTerminal | undefined;
  #answersAreIn: Promise<void> | undefined;
  #hasEnded = false;

  constructor(client: SessiondClient, settings: Settings) {
    const { detachKey, switchKey } = settings.keys;
    this.#client = client;
    this.#settings = settings;
    this.#keys = { detachKey, switchKey: switchKey === detachKey ? '' : switchKey };
    this.#keyboard = new Keyboard(detachKey, this.#keys.switchKey);
  }

  async run(id: string | undefined): Promise<number> {
    const { stdin, stdout } = process;
    const onSignal = (signal: string): void => this.#detach(signalCode(signal));
    const onHangUp = (): void => onSignal('SIGHUP');
    const onResize = (): void => {
      this.#view?.resized();
      // The font's size may be what has changed.
      if (this.#keyboard.answers.profile.features?.cell) this.#ask(ASK_CELL_SIZE);
      this.#chooser?.draw();
    };
    const onContinue = (): void => {
      void this.#view?.update({ repaint: true });
      onResize();
    };

    const session = id === undefined ? undefined : await this.#find(id);
    for (const signal of SIGNALS) process.on(signal, onSignal);
    stdout.on('error', onHangUp).on('resize', onResize);
    stdin.on('error', onHangUp).on('end', onHangUp);
    const terminal = (this.#terminal = takeTerminal());
    if (!this.#settings.hasAsked) this.#ask(ASK_ALL);
    process.on('SIGCONT', onContinue);
    const stopListening = this.#listen();
    this.#prepare(() => (session ? this.#show(session, id) : this.#offer()));
    stdin.on('data', (bytes: Buffer) => this.#onInput(bytes)).resume();

    const { code, farewell } = await this.#ended.promise.finally(async () => {
      this.#hasEnded = true;
      process.off('SIGCONT', onContinue);
      stdout.off('resize', onResize);
      stopListening();
      this.#chooser?.close();
      await this.#view?.close();
      stdin.resume();
      await this.#answersAreIn;
      terminal.giveBack({ wasDrawnOn: this.#view !== undefined });
      for (const signal of SIGNALS) process.off(signal, onSignal);
    });
    if (this.#view) stdout.write(`[${printable(farewell)}]\n`);
    return code;
  }

  #ask(queries: string): void {
    process.stdout.write(queries);
    this.#answersAreIn = sleep(ANSWER_MS);
  }

  #detach(code: number): void {
    this.#ended.resolve({ code, farewell: `detached from ${this.#name}` });
  }

  /** `--take` is for the first session only. */
  #find(id: string): Promise<SessionInfo> {
    return this.#settings.take && !this.#view ? this.#client.take(id) : this.#client.get(id);
  }

  #listen(): () => void {
    const stops = [
      this.#client.on('removed', (id) => this.#news.forget(id)),
      this.#client.on('session', (session) => {
        const line = this.#news.of(session);
        if (session.id === this.#view?.id) this.#view.noteHolder(session);
        else if (line !== undefined && !this.#settings.isInside(session.id)) this.#announce(line);
      }),
    ];

    this.#client.subscribe().then(() => this.#news.begin(), this.#ended.reject);
    return () => stops.forEach((stop) => stop());
  }

  #announce(line: string): void {
    const { switchKey } = this.#keys;
    process.stdout.write(notification(line));
    this.#view?.painter.notify(switchKey ? `${line} (${keyName(switchKey)} switches)` : line);
  }

  #onInput(bytes: Buffer): void {
    if (this.#hasEnded) return;
    if (this.#held) {
      // The daemon may never answer, and the user can still leave.
      if (bytes.equals(Buffer.from(this.#keys.detachKey))) return this.#detach(0);
      this.#held.push(bytes);
      if (this.#held.reduce((sum, { length }) => sum + length, 0) > MAX_HELD_BYTES) process.stdin.pause();
      return;
    }
    const { typed, hasNews, isStale, detach, afterSwitch } = this.#keyboard.read(bytes);
    if (hasNews) this.#describe();
    if (isStale) this.#ask(ASK_COLORS);
    const rest = this.#chooser ? this.#choose(this.#chooser, typed) : this.#view?.type(typed);
    if (detach) return this.#detach(0);
    if (rest?.length) this.#onInput(rest);
    if (!afterSwitch) return;
    if (rest) return this.#onInput(Buffer.concat([Buffer.from(this.#keys.switchKey), afterSwitch]));
    if (this.#chooser) {
      // Pressed twice, the key is the session's.
      this.#closeChooser(undefined);
      this.#view?.type(Buffer.from(this.#keys.switchKey));
    } else {
      this.#prepare(() => this.#offer());
    }
    if (afterSwitch.length > 0) this.#onInput(afterSwitch);
  }

  #describe(): void {
    const { profile } = this.#keyboard.answers;
    this.#terminal?.noteOwnColors(profile.colors ?? {});
    if (!this.#settings.watch) void this.#view?.update(profile);
  }

  /** Holds the input back until `work` has put up what it is meant for. */
  #prepare(work: () => Promise<void>): void {
    const held: Buffer[] = (this.#held = []);
    work().then(() => {
      if (this.#hasEnded) return;
      this.#held = undefined;
      process.stdin.resume();
      for (const bytes of held) this.#onInput(bytes);
    }, this.#ended.reject);
  }

  async #offer(): Promise<void> {
    this.#view?.painter.cover();
    const sessions = (await this.#client.list()).filter(({ id }) => !this.#settings.isInside(id));
    if (!this.#hasEnded) this.#chooser = new Chooser(sessions, this.#view?.id);
  }

  /** Once the user has chosen, gives what they typed after that. */
  #choose(chooser: Chooser, typed: Buffer): Buffer | undefined {
    const outcome = chooser.read(typed);
    if (outcome) this.#closeChooser(outcome.id);
    return outcome?.rest;
  }

  #closeChooser(id: string | undefined): void {
    this.#chooser?.close();
    this.#chooser = undefined;
    if (id !== undefined && id !== this.#view?.id) this.#prepare(() => this.#switchTo(id));
    else if (this.#view) this.#view.painter.uncover();
    else this.#detach(0);
  }

  async #switchTo(id: string): Promise<void> {
    const before = this.#view;
    let session: SessionInfo;
    try {
      session = await this.#find(id);
      if (before && session.state === 'exited') throw new Error(`${shortId(id)} has exited.`);
    } catch (error) {
      if (!before) throw error;
      before.painter.uncover();
      return before.painter.notify(messageOf(error));
    }
    await before?.close();
    if (this.#hasEnded) return;
    if (before) {
      if (this.#settings.take) this.#client.release(before.id).catch(() => undefined);
      this.#terminal?.leaveSession();
    }
    await this.#show(session);
    if (before && this.#view?.restriction === undefined) this.#view?.painter.notify(`Now in ${this.#name}.`);
  }

  async #show(session: SessionInfo, name = shortId(session.id)): Promise<void> {
    const { watch, isLocal } = this.#settings;
    this.#name = name;
    const view = (this.#view = new View(this.#client, session, {
      watch,
      keys: this.#keys,
      keyboard: this.#keyboard,
      // Inside a session, it is this process's reading that shows the daemon that the session waits for keys.
      mayLend: isLocal && this.#client.supports('stream.lend') && !process.env.TERMYARD_SESSION,
      onInput: (bytes) => this.#onInput(bytes),
      onDrawn: (bytes) => this.#terminal?.noteDrawn(bytes),
      onLost: this.#ended.reject,
      onExit: (exit) => {
        const how =
          exit.signal === null ? `exited with ${String(exit.exitCode)}` : `was ended by ${exit.signal}`;
        this.#ended.resolve({ code: sessionCode(exit), farewell: `${name} ${how}` });
      },
    }));
    if (view.restriction) process.stdout.write(`[${printable(view.restriction)}]\r\n`);
    scrollAway();
    await view.open();
  }
}
