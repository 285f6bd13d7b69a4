import { constants } from 'node:os';
import path from 'node:path';
import type { ILogger } from '@termyard/core';
import { shellLine } from '@termyard/core/internal';
import { parseSessionId, workspaceFor } from '@termyard/sessiond-client';
import { GuestLink, terminalOf } from '@termyard/sessiond-client/internal';
import { withCarriageReturns } from '@termyard/adapter-native/internal';
import type { Running } from './run.js';
import type { TerminalView } from './transcript.js';

const CONTROL_C = 3;

export interface DaemonOptions {
  /** The first choice of session. The default is `FOLDER::acp`, after the command's directory. */
  sessionId?: string | undefined;
  /** The daemon's socket, if it is not the usual one. */
  socket?: string | undefined;
}

/** Shows a host's terminals in the daemon, as `termyard exec` does. They run here all the same. */
export class Shown {
  readonly #options: DaemonOptions;
  readonly #size: { cols: number; rows: number };
  readonly #logger: ILogger | undefined;
  #lastProblem = '';

  /** Throws for a bad session id. */
  constructor(
    options: DaemonOptions,
    { cols, rows, logger }: { cols: number; rows: number; logger: ILogger | undefined },
  ) {
    if (options.sessionId !== undefined) parseSessionId(options.sessionId);
    [this.#options, this.#size, this.#logger] = [options, { cols, rows }, logger];
  }

  add(view: TerminalView, cwd: string, { channel, kill }: Running): void {
    const { command, args } = view;
    const { sessionId = `${workspaceFor(cwd)}::acp`, socket } = this.#options;
    const terminal = channel.isTerminal ? terminalOf(channel.inputPath) : undefined;
    const link = new GuestLink(
      {
        ...{ sessionId, cwd, pid: channel.pid, size: this.#size },
        text: args.length > 0 ? shellLine([command, ...args]) : command,
        program: path.basename(command.trim().split(/\s/, 1)[0] ?? ''),
        terminal: terminal && { ...terminal, neverEchoes: true },
      },
      { by: 'acp', socket },
      {
        keys(bytes) {
          try {
            if (channel.isTerminal) channel.write(bytes);
            else if (bytes.includes(CONTROL_C)) void kill();
          } catch {
            // It has not read the 4 MiB before these.
          }
        },
        stop: () => void kill(),
        lost: (reason) => {
          if (reason !== this.#lastProblem)
            this.#logger?.warn(`Terminals are not shown in the daemon. ${reason}`);
          this.#lastProblem = reason;
        },
      },
    );
    view.subscribe((bytes) => link.write(channel.isTerminal ? bytes : withCarriageReturns(bytes)));
    void view.exited.then(({ exitCode, signal }) => {
      const number = (constants.signals as Partial<Record<string, number>>)[signal ?? ''];
      return link.end(exitCode ?? (number === undefined ? null : 128 + number));
    });
  }
}
