import { localHost } from '@termyard/adapter-native/internal';
import { SIZE } from '../text.js';

/** A program on a PTY that this process reads, with nothing in between. */
export function openPty([program, ...args], onData) {
  const spec = { program, args, cwd: process.cwd(), env: process.env, ...SIZE };
  const { channel, processes } = localHost.start(spec, { data: onData, exit: () => undefined });
  return { write: (text) => channel.write(Buffer.from(text)), close: () => processes.end() };
}
