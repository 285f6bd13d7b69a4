import { createConnection } from 'node:net';
import { useCurrentWidths } from '@termyard/screen/internal';
import { connect } from '@termyard/sessiond-client/node';
import { encodeFrame, FrameDecoder } from '@termyard/sessiond-protocol';
import { startDaemon } from '@termyard/testing/daemon';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';

/** A daemon process, a client, and the way to more clients. */
export async function setUp(options) {
  const daemon = await startDaemon(options);
  const join = async (clientOptions) => {
    const client = await connect({ env: daemon.env, autoStart: false, ...clientOptions });
    onTestFinished(() => client.close());
    return client;
  };
  return { ...daemon, join, client: await join({ name: 'first' }) };
}

/** Creates a session in the daemon's home, and waits for its prompt. */
export async function shell(client, id, options) {
  const { session } = await client.create(id, { cwd: '~', ...options });
  await shows(client, id, /\$$/);
  return session;
}

export async function shows(client, id, pattern) {
  const { text } = await client.waitForScreen(id, pattern, { timeoutMs: 30_000, scrollback: true });
  expect(text).toMatch(pattern);
  return text;
}

/** A stock xterm.js attached to a session. While `stalled` is set it draws nothing. */
export async function view(client, id, { stalled = false, ...options } = {}) {
  const terminal = new xterm.Terminal({ allowProposedApi: true, scrollback: 2000, logLevel: 'off' });
  useCurrentWidths(terminal);
  const undrawn = [];
  const draw = (bytes) => terminal._core.writeSync(bytes);
  const inOrder = (step) => (stalled ? undrawn.push(step) : step());
  const viewer = {
    terminal,
    events: [],
    refusals: [],
    data: [],
    /** What this terminal would have answered to queries. */
    answers: '',
    get bytes() {
      return Buffer.concat(this.data);
    },
    lines() {
      const buffer = terminal.buffer.active;
      return Array.from({ length: buffer.length }, (_, y) =>
        buffer.getLine(y).translateToString(true).trimEnd(),
      );
    },
    text: () => viewer.lines().join('\n').trimEnd(),
    visible: () => viewer.lines().slice(-terminal.rows).join('\n').trimEnd(),
    resume() {
      stalled = false;
      for (const step of undrawn.splice(0)) step();
    },
  };
  const note = (event) => viewer.events.at(-1) !== event && viewer.events.push(event);
  terminal.onData((text) => (viewer.answers += text));
  viewer.attachment = await client.attach(id, {
    ...options,
    onReady: () => note('ready'),
    onSnapshot({ bytes, cols, rows, repaint }) {
      note(repaint ? 'repaint' : 'snapshot');
      inOrder(() => (terminal.resize(cols, rows), draw(bytes)));
    },
    flowControl: 'manual',
    onData(bytes, drawn) {
      note('data');
      viewer.data.push(bytes);
      inOrder(() => (draw(bytes), drawn()));
    },
    onResize: ({ cols, rows }) => options.crop || inOrder(() => terminal.resize(cols, rows)),
    onBehind: () => note('behind'),
    onRefused: (error) => viewer.refusals.push(error),
    onExit(exit) {
      note('exit');
      viewer.exit = exit;
    },
  });
  return viewer;
}

/** A connection without the client library, as a program in another language would make it. */
export function wire(socketOrPath) {
  const socket = typeof socketOrPath === 'string' ? createConnection(socketOrPath) : socketOrPath;
  onTestFinished(() => void socket.destroy());
  const decoder = new FrameDecoder();
  const frames = [];
  const messages = () => frames.flatMap((frame) => frame.message ?? []);
  socket
    .on('data', (bytes) => frames.push(...decoder.push(bytes)))
    .on('error', () => undefined)
    .resume();
  let lastId = 0;
  const send = (message) =>
    socket.write(encodeFrame({ type: 'control', message: { jsonrpc: '2.0', ...message } }));
  const request = async (method, params) => {
    const id = `request-${++lastId}`;
    send({ id, method, params });
    await expect.poll(() => messages().some((message) => message.id === id)).toBe(true);
    return messages().find((message) => message.id === id);
  };
  return {
    socket,
    frames,
    messages,
    send,
    request,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    hello: (client, more) => request('hello', { version: 1, client: { name: 'wire', ...client }, ...more }),
  };
}

export const failure = (code, text = '') => ({ code, message: expect.stringContaining(text) });
