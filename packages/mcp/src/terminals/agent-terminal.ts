import { TerminalError } from '@termyard/core';
import { cdCommand, checkCommand, invalidArgument } from '@termyard/core/adapter';
import type { CommandInfo, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { checkNotHeld, hold } from './control.js';
import { FollowedCommand, MAX_RESULT_BYTES } from './followed-command.js';

/** Long for a `cd`, because in a new shell it runs only after the rc file. */
const CD_TIMEOUT_MS = 30_000;

/** One session of the daemon as this server uses it. The session need not exist yet. */
export class AgentTerminal {
  readonly client: SessiondClient;
  readonly id: string;
  readonly isDefault: boolean;
  #command: FollowedCommand | undefined;
  /** Starting, interrupting and finding a command take turns, so that calls made at once see each other's effect. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(client: SessiondClient, id: string, isDefault: boolean) {
    this.client = client;
    this.id = id;
    this.isDefault = isDefault;
  }

  session(): Promise<SessionInfo> {
    return this.#inTurn(() => this.client.get(this.id));
  }

  /** Creates the session if need be. Throws at once if a command runs in it. */
  start(command: string, cwd: string | undefined): Promise<FollowedCommand> {
    checkCommand(command);
    return this.#inTurn(async () => {
      const { session } = await this.client.create(this.id, { mode: 'agent', temporary: this.isDefault });
      await hold(this.client, session);
      const running = session.command ?? (await this.#unfinished());
      if (running) {
        throw new TerminalError(`This terminal is still running \`${running.text}\`.`, {
          code: 'TERMINAL_BUSY',
        });
      }
      if (cwd) await this.#changeDirectory(session, cwd);
      const started = await this.client.start(this.id, command, { maxOutputBytes: MAX_RESULT_BYTES });
      return (this.#command = new FollowedCommand(started));
    });
  }

  /** The command whose end the model has yet to hear, or else the session's last, whoever started it. */
  command(): Promise<FollowedCommand | undefined> {
    return this.#inTurn(async () => {
      if (this.#command && !this.#command.endReported) return this.#command;
      const last = await this.client.lastCommand(this.id);
      if (last?.id !== this.#command?.id) {
        const followed = last && (await this.client.follow(last.id, { maxOutputBytes: MAX_RESULT_BYTES }));
        this.#command = followed ? new FollowedCommand(followed) : undefined;
      }
      return this.#command;
    });
  }

  /** Ends `command`, or else whatever runs. What a person has taken over is left alone. */
  interrupt(command?: FollowedCommand): Promise<void> {
    return this.#inTurn(async () => {
      checkNotHeld(this.client, await this.client.get(this.id));
      const ours =
        command ?? ((await this.#unfinished())?.id === this.#command?.id ? this.#command : undefined);
      await (ours ? ours.interrupt() : this.client.interrupt(this.id));
    });
  }

  /** The session's own `command` leaves out one that is queued, as it is while a new shell reads its rc file. */
  async #unfinished(): Promise<CommandInfo | undefined> {
    const last = await this.client.lastCommand(this.id);
    return last && ['queued', 'running', 'waiting-for-input'].includes(last.status) ? last : undefined;
  }

  async #changeDirectory({ root }: SessionInfo, cwd: string): Promise<void> {
    const { exitCode, output } = await this.client.run(this.id, cdCommand(cwd, root), {
      hidden: true,
      timeoutMs: CD_TIMEOUT_MS,
    });
    if (exitCode !== 0)
      throw invalidArgument(`The command was not run: cannot change to ${cwd}. ${output.trim()}`);
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#turn.then(work);
    this.#turn = turn.catch(() => undefined);
    return turn;
  }
}
