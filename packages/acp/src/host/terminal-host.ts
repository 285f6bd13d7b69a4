import { randomUUID } from 'node:crypto';
import { type ILogger, TerminalError } from '@termyard/core';
import { checkSize, DEFAULT_COLS, DEFAULT_ROWS, invalidArgument, Listeners } from '@termyard/core/adapter';
import { shown } from '@termyard/core/internal';
import type {
  CreateTerminalRequest,
  CreateTerminalResponse,
  EmptyResponse,
  TerminalExitStatus,
  TerminalOutputResponse,
  TerminalRequest,
  UpdateNotification,
} from '../protocol.js';
import { readMeta } from '../updates/read-meta.js';
import { ReportedTerminals, reportedTerminals } from '../updates/reported.js';
import { type RequestErrorClass, toRequestError } from './errors.js';
import { type LaunchDefaults, planLaunch } from './launch.js';
import { type Owner, register, type Requests, type TerminalClientApp } from './register.js';
import { OutputText } from './output-text.js';
import { run, type RunOptions } from './run.js';
import { type DaemonOptions, Shown } from './shown.js';
import { Terminals } from './terminals.js';
import { type TerminalView, Transcript } from './transcript.js';

/** JSON can take six bytes for one, and the SDK closes a connection on a message over 32 MiB. */
const DEFAULT_MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

export interface TerminalHostOptions extends LaunchDefaults {
  /** The ceiling on `outputByteLimit`, and the limit of a request that has none. The default is 4 MiB. */
  maxOutputBytes?: number | undefined;
  cols?: number | undefined;
  rows?: number | undefined;
  /** With `false`, commands run on pipes. */
  pty?: boolean | undefined;
  /** Also shows each command in the daemon, while one runs: there a person can watch it and answer its prompts. */
  daemon?: boolean | DaemonOptions | undefined;
  /** Told of each new terminal, before its first output. */
  onTerminal?: ((terminal: TerminalView) => void) | undefined;
  /** Your SDK's class, for when it is not the copy that this package would import. */
  RequestError?: RequestErrorClass | undefined;
  logger?: ILogger | undefined;
}

/** Serves an ACP client's five `terminal/*` requests. They are bound, so they can be spread into a `Client`. */
export class TerminalHost {
  readonly #options: TerminalHostOptions;
  readonly #runOptions: RunOptions;
  readonly #maxOutputBytes: number;
  readonly #terminals = new Terminals();
  readonly #created: Listeners<TerminalView>;
  readonly #reported: ReportedTerminals;
  readonly #shown: Shown | undefined;
  #connections = 0;
  #disposed = false;

  readonly #requests: Requests = {
    create: (params, owner) => this.#serve(() => this.#create(params, owner)),
    output: (params, owner) =>
      this.#serve(() => this.#terminals.find(params, owner).transcript.currentOutput()),
    waitForExit: (params, owner) => this.#serve(() => this.#terminals.find(params, owner).transcript.exited),
    kill: (params, owner) =>
      this.#serve(() =>
        this.#terminals
          .find(params, owner)
          .kill()
          .then(() => ({})),
      ),
    release: (params, owner) =>
      this.#serve(() => this.#terminals.release(this.#terminals.find(params, owner)).then(() => ({}))),
  };

  constructor(options: TerminalHostOptions = {}) {
    const { cols = DEFAULT_COLS, rows = DEFAULT_ROWS, pty, logger } = options;
    checkSize(cols, rows);
    this.#options = options;
    this.#runOptions = { cols, rows, pty, logger };
    this.#maxOutputBytes = byteCount('maxOutputBytes', options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES);
    this.#created = new Listeners((error) => logger?.warn('onTerminal threw.', { error }));
    if (options.onTerminal) this.#created.add(options.onTerminal);
    const { daemon } = options;
    this.#shown = daemon ? new Shown(daemon === true ? {} : daemon, this.#runOptions) : undefined;
    this.#reported = new ReportedTerminals({
      ...{ cols, rows, logger, maxOutputBytes: this.#maxOutputBytes },
      created: (view) => this.#created.emit(view),
    });
    reportedTerminals.set(this, this.#reported);
  }

  readonly createTerminal = (params: CreateTerminalRequest): Promise<CreateTerminalResponse> =>
    this.#requests.create(params, undefined);

  readonly terminalOutput = (params: TerminalRequest): Promise<TerminalOutputResponse> =>
    this.#requests.output(params, undefined);

  readonly waitForTerminalExit = (params: TerminalRequest): Promise<TerminalExitStatus> =>
    this.#requests.waitForExit(params, undefined);

  readonly killTerminal = (params: TerminalRequest): Promise<EmptyResponse> =>
    this.#requests.kill(params, undefined);

  readonly releaseTerminal = (params: TerminalRequest): Promise<EmptyResponse> =>
    this.#requests.release(params, undefined);

  /** Serves the requests on an SDK's `client()`, and releases terminals when their session or connection closes. */
  register<App extends TerminalClientApp>(app: App): App {
    register(app, this.#requests, (connection, session) => {
      // An update does not say which connection it came on. Only the last one to close is surely theirs.
      if (session !== undefined) this.#reported.endWhere((id) => id === session);
      else if (--this.#connections === 0) this.#reported.endWhere(() => true);
      return this.#terminals.releaseWhere(
        ({ owner, transcript }) =>
          owner === connection && (session === undefined || transcript.sessionId === session),
      );
    });
    app.onConnect(() => this.#connections++);
    return app;
  }

  /**
   * Give it each `session/update`, for agents that run commands themselves and send their output in `_meta`. Returns
   * the view of the terminal that the update is about, if any.
   */
  handleUpdate(notification: UpdateNotification): TerminalView | undefined {
    return this.#disposed ? undefined : readMeta(this.#reported, notification);
  }

  /** The terminal that a tool call embeds, even if it has been released. An id that an agent chose is unique only in its session. */
  getTerminal(terminalId: string, sessionId?: string): TerminalView | undefined {
    return this.#terminals.transcript(terminalId) ?? this.#reported.find(terminalId, sessionId);
  }

  /** Releases a session's terminals. */
  releaseSession(sessionId: string): Promise<void> {
    this.#reported.endWhere((id) => id === sessionId);
    return this.#terminals.releaseWhere(({ transcript }) => transcript.sessionId === sessionId);
  }

  /** Releases every terminal, and refuses new ones. */
  dispose(): Promise<void> {
    this.#disposed = true;
    this.#reported.endWhere(() => true);
    return this.#terminals.releaseWhere(() => true);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  #create(request: CreateTerminalRequest, owner: Owner): CreateTerminalResponse {
    if (this.#disposed || owner?.aborted) {
      throw new TerminalError('The terminal host has been disposed, or its connection closed.', {
        code: 'TERMINAL_CLOSED',
      });
    }
    this.#terminals.checkRoom();
    const limit = Math.min(
      byteCount('outputByteLimit', request.outputByteLimit ?? Infinity),
      this.#maxOutputBytes,
    );
    const text = new OutputText(limit, this.#runOptions);
    const transcript = new Transcript(`term-${randomUUID()}`, request, text, this.#options.logger);
    const launch = planLaunch(request, this.#options);
    const running = run(launch, this.#runOptions, transcript);
    this.#terminals.add({ transcript, owner, kill: running.kill });
    this.#shown?.add(transcript, launch.cwd, running);
    this.#created.emit(transcript);
    return { terminalId: transcript.id };
  }

  async #serve<Result>(respond: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await respond();
    } catch (error) {
      throw await toRequestError(error, this.#options.RequestError);
    }
  }
}

function byteCount(name: string, value: number): number {
  if (value >= 0) return Math.floor(value);
  throw invalidArgument(`${name} must be a number of bytes, 0 or more, not ${shown(value)}.`);
}
