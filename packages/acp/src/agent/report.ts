import { randomUUID } from 'node:crypto';
import { invalidArgument } from '@termyard/core/adapter';
import type { TerminalExitStatus, UpdateNotification } from '../protocol.js';

/** Far below the size at which an SDK closes a connection, also as escaped JSON. */
const PIECE_BYTES = 256 * 1024;

/** An agent's way to notify its client: the `client` that an SDK handler is given, or an `AgentSideConnection`. */
export type UpdateConnection =
  | { notify(method: 'session/update', params: never): Promise<unknown> }
  | { sessionUpdate(params: never): Promise<unknown> };

/** A command that the agent runs itself. */
export interface ReportedCommand {
  sessionId: string;
  /** The id of its tool call, and of its terminal. The default is a new one. */
  toolCallId?: string | undefined;
  command: string;
  /** An absolute path. */
  cwd?: string | undefined;
  /** Such as a child's `stdout`. It is read as fast as the connection takes it. */
  output: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;
  exited: PromiseLike<TerminalExitStatus> | TerminalExitStatus;
}

type Update = Record<string, unknown>;

/** The updates of one version of the protocol. `call` has the fields of the tool call that each version shares. */
export interface UpdateForm {
  begin(call: Update): Update[];
  output(bytes: Uint8Array): Update[];
  end(exit: Required<TerminalExitStatus>, call: Update): Update[];
}

/** Sends a command's updates. If its output or its exit fails, the client is told that it has ended, and this rejects. */
export async function report(
  connection: UpdateConnection,
  { sessionId, toolCallId = `term-${randomUUID()}`, command, output, exited }: ReportedCommand,
  formFor: (id: string) => UpdateForm,
): Promise<TerminalExitStatus> {
  const notify = notifierOf(connection);
  const form = formFor(toolCallId);
  const send = async (updates: Update[]): Promise<void> => {
    for (const update of updates) await notify({ sessionId, update });
  };
  const ending = Promise.resolve(exited);
  // It may fail while the output is still being read.
  ending.catch(() => undefined);
  // Before anything is awaited: Node throws away the output of a child that exits while nothing reads it.
  const pieces = Symbol.asyncIterator in output ? output[Symbol.asyncIterator]() : output[Symbol.iterator]();
  let next = Promise.resolve(pieces.next());
  next.catch(() => undefined);

  let exit: Required<TerminalExitStatus> = { exitCode: null, signal: null };
  try {
    await send(
      form.begin({
        toolCallId,
        title: command,
        kind: 'execute',
        status: 'in_progress',
        rawInput: { command },
      }),
    );
    for (let piece = await next; !piece.done; piece = await (next = Promise.resolve(pieces.next()))) {
      const bytes = Buffer.from(piece.value);
      for (let at = 0; at < bytes.length; at += PIECE_BYTES)
        await send(form.output(bytes.subarray(at, at + PIECE_BYTES)));
    }
    const { exitCode = null, signal = null } = await ending;
    return (exit = { exitCode, signal });
  } finally {
    // So that a program does not wait for ever to write more.
    void Promise.resolve(pieces.return?.()).catch(() => undefined);
    await send(form.end(exit, { toolCallId, status: exit.exitCode === 0 ? 'completed' : 'failed' }));
  }
}

function notifierOf(connection: UpdateConnection): (params: UpdateNotification) => Promise<unknown> {
  if ('notify' in connection) return (params) => connection.notify('session/update', params as never);
  if ('sessionUpdate' in connection) return (params) => connection.sessionUpdate(params as never);
  throw invalidArgument(
    "The connection has no notify method. Pass the SDK's client context or AgentSideConnection.",
  );
}
