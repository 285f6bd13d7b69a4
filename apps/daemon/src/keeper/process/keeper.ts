import { closeSync, openSync, readSync } from 'node:fs';
import type { Socket } from 'node:net';
import {
  KEEPER_PROTOCOL_VERSION,
  LISTENER_KEY,
  PTY_PREFIX,
  type Calls,
  type KeeperMessage,
  type Params,
  type Request,
} from '../protocol.js';
import { Wire } from '../wire.js';
import { Holdings } from './holdings.js';
import { Succession } from './succession.js';

/** The files that Yama closes to all but a process's ancestors. */
const PEEKABLE = /^\d+\/(mem|task\/\d+\/syscall)$/;
const MAX_PEEK_BYTES = 4096;

/** Answers one daemon after another. It never reads or writes a PTY. */
export class Keeper {
  readonly #holdings = new Holdings();
  readonly #succession = new Succession({
    serve: (socket) => this.#serve(socket),
    closeListener: () => this.#holdings.release(LISTENER_KEY),
    holdsPrograms: () => this.#holdings.keys.some((key) => key.startsWith(PTY_PREFIX)),
  });
  #wire: Wire | undefined;

  constructor(firstDaemon: Socket) {
    process.on('SIGCHLD', () => {
      for (const { key, exit } of this.#holdings.collectExits()) tell(this.#wire, { exited: key, exit });
    });
    this.#succession.welcome(firstDaemon);
  }

  #serve(socket: Socket): void {
    const wire: Wire = new Wire(socket, -1, () => {
      for (let request = wire.next(); request; request = wire.next()) this.#answer(wire, request as Request);
    });
    this.#wire = wire;
    // Before Node closes this side, so that the daemon can take that for this process's end.
    socket.prependListener('end', () => this.#succession.isStopping && process.exit(0));
  }

  #answer(wire: Wire, { call, params }: Request): void {
    const holdings = this.#holdings;
    let lent: number[] = [];
    const calls: Calls = {
      hello: () => ({
        version: KEEPER_PROTOCOL_VERSION,
        pid: process.pid,
        keys: holdings.keys,
        quickDeaths: this.#succession.quickDeaths,
        failedUpgrade: this.#succession.failedUpgrade,
      }),
      ready: (usual) => (this.#succession.ready(usual), {}),
      restart: ({ command }) => (this.#succession.restart(command), {}),
      stop: () => (this.#succession.stop(), {}),
      spawn(program) {
        const started = holdings.spawn(program);
        lent = holdings.get(`${PTY_PREFIX}${started.pid}`).descriptors;
        return started;
      },
      hold: ({ key, count }) => (holdings.hold(key, receiveDescriptors(wire, count)), {}),
      borrow({ key }) {
        const { descriptors, isChild, exit } = holdings.get(key);
        lent = descriptors;
        return { count: descriptors.length, isChild, exit };
      },
      release: ({ key }) => (holdings.release(key), {}),
      peek,
    };
    try {
      if (!Object.hasOwn(calls, call)) throw new Error(`The keeper has no call ${call}`);
      const result = (calls[call] as (params: unknown) => unknown)(params);
      tell(wire, { result }, lent);
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      tell(wire, { error: { message, code } });
    }
  }
}

function tell(wire: Wire | undefined, message: KeeperMessage, descriptors?: number[]): void {
  try {
    wire?.send(message, descriptors);
  } catch {
    // The daemon has gone. Its successor asks for all that it needs.
  }
}

function receiveDescriptors(wire: Wire, count: number): number[] {
  const descriptors: number[] = [];
  tell(wire, { result: {} });
  wire.receive(descriptors);
  if (descriptors.length === count) return descriptors;
  for (const fd of descriptors) closeSync(fd);
  throw Object.assign(new Error('EMFILE: too many open files in the keeper'), { code: 'EMFILE' });
}

function peek({ name, position, length }: Params<'peek'>): { bytes: string } {
  if (!PEEKABLE.test(name)) throw new Error(`The keeper does not read /proc/${name}`);
  const bytes = Buffer.alloc(Math.min(length, MAX_PEEK_BYTES));
  const fd = openSync(`/proc/${name}`, 'r');
  try {
    return { bytes: bytes.toString('base64', 0, readSync(fd, bytes, 0, bytes.length, BigInt(position))) };
  } finally {
    closeSync(fd);
  }
}
