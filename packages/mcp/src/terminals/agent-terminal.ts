import { setTimeout as delay } from 'node:timers/promises';
import { TerminalError } from '@termyard/core';
import { cdCommand, checkCommand, invalidArgument } from '@termyard/core/adapter';
import type { CommandInfo, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { CallOrder } from './call-order.js';
import { checkNotHeld, hold } from './control.js';
import type { FarMemory } from './far-memory.js';
import { FollowedCommand } from './followed-command.js';
import type { ShellChoice } from './shell.js';

/** Long for a `cd`, because in a new shell it runs only after the rc file. */
const CD_TIMEOUT_MS = 30_000;
/** A command that ends this soon does not make the terminal busy for the next. */
const BUSY_AFTER_MS = 2000;
const BUSY_LOOK_MS = 25;

/** One session of the daemon as this server uses it. The session need not exist yet. */
export class AgentTerminal {
  readonly client: SessiondClient;
  readonly id: string;
  readonly isDefault: boolean;
  readonly far: FarMemory;
  readonly #shell: ShellChoice;
  /** Calls that run or type. A model makes several at once, and means them in its order. */
  readonly calls = new CallOrder();
  /** For a program typed at the prompt: what the model was last told that it waits for. */
  toldWaitingFor: string | undefined;
  #toldDirectory: string | undefined;
  #command: FollowedCommand | undefined;
  /** Starting, interrupting and finding a command take turns, so that calls made at once see each other's effect. */
  readonly #turns = new CallOrder();

  constructor(client: SessiondClient, id: string, isDefault: boolean, shell: ShellChoice, far: FarMemory) {
    this.far = far;
    this.#shell = shell;
    this.client = client;
    this.id = id;
    this.isDefault = isDefault;
  }

  /** The last command whose end the model has been sent. */
  get endedCommandId(): string | undefined {
    return this.#command?.endReported ? this.#command.id : undefined;
  }

  session(): Promise<SessionInfo> {
    return this.#turns.add(() => this.client.get(this.id));
  }

  /**
   * Creates the session if need be. Throws if a command stays running in it. `unheard` is the command before, if the
   * model has not been told of its end.
   */
  async start(
    command: string,
    cwd: string | undefined,
    { enters = false } = {},
  ): Promise<{ started: FollowedCommand; unheard: CommandInfo | undefined }> {
    checkCommand(command);
    const entersRunning = enters && command === '';
    if (this.#command && !this.#command.endReported && !entersRunning) await this.#letFinish();
    return this.#turns.add(async () => {
      const { session, created } = await this.client.create(this.id, {
        mode: 'agent',
        program: this.#shell.program,
        in: this.#shell.in,
        temporary: this.isDefault,
      });
      if (created && session.where === undefined) this.#toldDirectory = session.root;
      if (!enters) this.far.check(session);
      await hold(this.client, session);
      const last = (await this.client.lastCommand(this.id)) ?? undefined;
      if (last && isUnfinished(last) && !entersRunning) {
        throw new TerminalError(`This terminal is still running \`${last.text}\`.`, {
          code: 'TERMINAL_BUSY',
        });
      }
      const unheard =
        this.#command?.endReported === false && last?.id === this.#command.id && !entersRunning
          ? last
          : undefined;
      if (cwd) await this.#changeDirectory(session, cwd);
      const started = await FollowedCommand.open(this.client, this.id, (options) =>
        enters ? this.client.enter(this.id, command, options) : this.client.start(this.id, command, options),
      );
      return { started: (this.#command = started), unheard };
    });
  }

  async type(text: string | undefined, keys: readonly string[] | undefined): Promise<void> {
    const session = await this.client.get(this.id);
    this.far.check(session);
    if (session.where?.endsWith(' (ended)') && !session.command) {
      throw new TerminalError(
        `Nothing was typed, since it would reach the shell outside \`${session.where}\`. Enter that again, or run \`exit\`.`,
      );
    }
    if (this.#shell.in !== undefined && session.in !== this.#shell.in)
      throw invalidArgument(`${this.id} is not in \`${this.#shell.in}\`, so nothing was typed.`);
    await this.client.send(this.id, text, keys, { paced: true });
    this.toldWaitingFor = undefined;
    this.#command?.noteTyping();
  }

  /** Whether the model has yet to be told that the shell is here. From now on it has been. */
  isNewDirectory(cwd: string): boolean {
    const isNew = cwd !== this.#toldDirectory;
    this.#toldDirectory = cwd;
    return isNew;
  }

  /** The command whose end the model has yet to hear, or else the session's last, whoever started it. */
  command(): Promise<FollowedCommand | undefined> {
    return this.#turns.add(async () => {
      if (this.#command && !this.#command.endReported) return this.#command;
      const last = await this.client.lastCommand(this.id);
      if (last?.id !== this.#command?.id) {
        this.#command = last
          ? await FollowedCommand.open(this.client, this.id, (options) =>
              this.client.follow(last.id, options),
            )
          : undefined;
      }
      return this.#command;
    });
  }

  /** Ends `command`, or else whatever runs. What a person has taken over is left alone. */
  interrupt(command?: FollowedCommand): Promise<void> {
    return this.#turns.add(async () => {
      checkNotHeld(this.client, await this.client.get(this.id));
      const last = await this.client.lastCommand(this.id);
      const ours =
        command ?? (last && isUnfinished(last) && last.id === this.#command?.id ? this.#command : undefined);
      await (ours ? ours.interrupt() : this.client.interrupt(this.id));
    });
  }

  async #letFinish(): Promise<void> {
    for (const deadline = performance.now() + BUSY_AFTER_MS; performance.now() < deadline;) {
      const last = await this.client.lastCommand(this.id).catch(() => null);
      if (!last || !isUnfinished(last) || (last.status === 'waiting-for-input' && last.asks !== 'keys'))
        return;
      await delay(BUSY_LOOK_MS);
    }
  }

  async #changeDirectory({ root, where }: SessionInfo, cwd: string): Promise<void> {
    // The project's folder means nothing to a far shell.
    const base = where === undefined ? root : undefined;
    const { exitCode, output } = await this.client.run(this.id, cdCommand(cwd, base), {
      hidden: true,
      timeoutMs: CD_TIMEOUT_MS,
    });
    if (exitCode !== 0)
      throw invalidArgument(`The command was not run: cannot change to ${cwd}. ${output.trim()}`);
  }
}

/** The session's own `command` leaves out one that is queued, as it is while a new shell reads its rc file. */
function isUnfinished({ status }: CommandInfo): boolean {
  return ['queued', 'running', 'waiting-for-input'].includes(status);
}
