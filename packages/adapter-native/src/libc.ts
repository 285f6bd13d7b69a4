// The one file that calls the C library, through koffi, for what Node has no call for. koffi is optional, so
// every caller has a way to do without. Structures are laid out by hand, for 64-bit Linux and macOS.
import { closeSync, constants, openSync } from 'node:fs';
import os from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { loadKoffi, type Call, type Koffi } from './koffi.js';

export { loadKoffiQuickly } from './koffi.js';

const DECLARATIONS = {
  close: 'int close(int)',
  fcntl: 'int fcntl(int, int, ...)',
  getpgid: 'int getpgid(int)',
  getsid: 'int getsid(int)',
  grantpt: 'int grantpt(int)',
  ioctl: 'int ioctl(int, unsigned long, ...)',
  madvise: 'int madvise(void *, size_t, int)',
  malloc_trim: 'int malloc_trim(size_t)',
  memfd_create: 'int memfd_create(const char *, unsigned int)',
  mmap: 'intptr_t mmap(void *, size_t, int, int, int, int64_t)',
  poll: 'int poll(void *, unsigned long, int)',
  posix_spawn: 'int posix_spawn(void *, const char *, void *, void *, const char **, const char **)',
  posix_spawn_file_actions_adddup2: 'int posix_spawn_file_actions_adddup2(void *, int, int)',
  posix_spawn_file_actions_addopen:
    'int posix_spawn_file_actions_addopen(void *, int, const char *, int, int)',
  posix_spawn_file_actions_destroy: 'int posix_spawn_file_actions_destroy(void *)',
  posix_spawn_file_actions_init: 'int posix_spawn_file_actions_init(void *)',
  posix_spawnattr_init: 'int posix_spawnattr_init(void *)',
  posix_spawnattr_setflags: 'int posix_spawnattr_setflags(void *, short)',
  posix_spawnattr_setsigdefault: 'int posix_spawnattr_setsigdefault(void *, void *)',
  proc_listpids: 'int proc_listpids(uint32_t, uint32_t, void *, int)',
  proc_pidinfo: 'int proc_pidinfo(int, int, uint64_t, void *, int)',
  ptsname_r: 'int ptsname_r(int, void *, size_t)',
  read: 'intptr_t read(int, void *, size_t)',
  recvmsg: 'intptr_t recvmsg(int, void *, int)',
  sendmsg: 'intptr_t sendmsg(int, void *, int)',
  sysctl: 'int sysctl(void *, unsigned int, void *, void *, void *, size_t)',
  tcgetattr: 'int tcgetattr(int, void *)',
  tcgetpgrp: 'int tcgetpgrp(int)',
  tcsetattr: 'int tcsetattr(int, int, void *)',
  unlockpt: 'int unlockpt(int)',
  waitpid: 'int waitpid(int, void *, int)',
  write: 'intptr_t write(int, const void *, size_t)',
};

const LINUX = {
  F_DUPFD_CLOEXEC: 1030,
  ICANON: 0x2,
  MAP_ANONYMOUS: 0x20,
  MSG_DONTWAIT: 0x40,
  SOL_SOCKET: 1,
  TIOCSWINSZ: 0x5414,
  /** Where `c_oflag`, `c_lflag` and `c_cc[VEOF]` are in a `termios`. */
  outputFlagsAt: 4,
  localFlagsAt: 12,
  endOfFileAt: 21,
  /** The size of `cmsg_len`, to which a control message is also aligned. */
  controlWord: 8,
};
const MACOS: typeof LINUX = {
  F_DUPFD_CLOEXEC: 67,
  ICANON: 0x100,
  MAP_ANONYMOUS: 0x1000,
  MSG_DONTWAIT: 0x80,
  SOL_SOCKET: 0xffff,
  TIOCSWINSZ: 0x80087467,
  outputFlagsAt: 8,
  localFlagsAt: 24,
  endOfFileAt: 32,
  controlWord: 4,
};
const SYSTEM = process.platform === 'darwin' ? MACOS : LINUX;

const [F_SETFD, FD_CLOEXEC, MFD_CLOEXEC, SCM_RIGHTS, WNOHANG, ECHO, OPOST] = [2, 1, 1, 1, 1, 0x8, 0x1];
const [POLLIN, POLLOUT] = [0x1, 0x4];
const [PROT_READ_WRITE, MAP_SHARED, MAP_PRIVATE, MAP_FIXED] = [0x3, 0x1, 0x2, 0x10];
/** Linux's BRKINT, IXANY, IMAXBEL and IUTF8: what node-pty adds to a new terminal's input flags. */
const INPUT_FLAGS = 0x2 | 0x800 | 0x2000 | 0x4000;
/** Linux's POSIX_SPAWN_SETSIGDEF, _SETSIGMASK and _SETSID. */
const SPAWN_FLAGS = 0x4 | 0x8 | 0x80;
const [MACOS_FIONREAD, PROC_ALL_PIDS] = [0x4004667f, 1];
/** Linux's. */
const MADV_REMOVE = 9;
/** Room for any structure whose inside is the library's own business. */
const OPAQUE_BYTES = 512;
/** A multiple of every system's page size. */
export const PAGE_BYTES = 64 * 1024;

export interface PtyProgram {
  /** A full path. */
  program: string;
  args: readonly string[];
  /** Each is NAME=VALUE. */
  env: readonly string[];
  cols: number;
  rows: number;
}

/** A call that fails throws an error with `code`, as those of `node:fs` do. */
export class Libc {
  readonly #koffi: Koffi;
  readonly #library: ReturnType<Koffi['load']>;
  /** Looked up at first use, because not every system has them all. */
  readonly #functions = new Map<string, Call>();
  /** Small buffers can move. These two cannot, so structures may point into them. */
  readonly #data = Buffer.allocUnsafeSlow(64 * 1024);
  readonly #scratch = Buffer.allocUnsafeSlow(OPAQUE_BYTES);

  constructor(koffi: Koffi) {
    this.#koffi = koffi;
    this.#library = koffi.load(null);
  }

  /** Keeps a descriptor from the programs that this process starts. */
  closeOnExec(fd: number): void {
    this.#checked('fcntl', fd, F_SETFD, 'int', FD_CLOEXEC);
  }

  /** Gives 0 also if nothing can be read now. */
  read(fd: number, into: Uint8Array): number {
    return Math.max(0, this.#call('read', fd, into, into.length));
  }

  write(fd: number, bytes: Uint8Array): number {
    return this.#checked('write', fd, bytes, bytes.length);
  }

  close(fd: number): void {
    this.#call('close', fd);
  }

  duplicate(fd: number): number {
    return this.#checked('fcntl', fd, SYSTEM.F_DUPFD_CLOEXEC, 'int', 0);
  }

  /** Whether a terminal collects whole lines, echoes, and turns LF into CRLF. Either side of a PTY will do. */
  terminalFlags(fd: number): { canonical: boolean; echo: boolean; translatesOutput: boolean } {
    this.#checked('tcgetattr', fd, this.#scratch);
    const flags = this.#scratch.readUInt32LE(SYSTEM.localFlagsAt);
    const translatesOutput = (this.#scratch.readUInt32LE(SYSTEM.outputFlagsAt) & OPOST) !== 0;
    return { canonical: (flags & SYSTEM.ICANON) !== 0, echo: (flags & ECHO) !== 0, translatesOutput };
  }

  /** The process group in the foreground of a PTY, given its master. Undefined once its session has ended. */
  foregroundGroup(master: number): number | undefined {
    const group = this.#call('tcgetpgrp', master);
    return group > 0 ? group : undefined;
  }

  /** The key that hands a terminal's unfinished line to its reader, as a rule Ctrl-D. Undefined if it is turned off. */
  endOfFileKey(fd: number): number | undefined {
    this.#checked('tcgetattr', fd, this.#scratch);
    const key = this.#scratch.readUInt8(SYSTEM.endOfFileAt);
    return key === 0 || key === 0xff ? undefined : key;
  }

  /** Whether a read of a terminal would return at once. In line mode, an unfinished line does not count. */
  hasInput(fd: number): boolean {
    // Linux leaves a Ctrl-D out of its count, and macOS does not promise `poll` for devices.
    if (SYSTEM === LINUX) return this.waitUntil(fd, 'readable', 0);
    this.#checked('ioctl', fd, MACOS_FIONREAD, 'void *', this.#scratch);
    return this.#scratch.readInt32LE(0) > 0;
  }

  /** The session or the group of any user's process. Undefined if there is no such process. */
  leaderOf(pid: number, kind: 'session' | 'group'): number | undefined {
    const leader = this.#call(kind === 'session' ? 'getsid' : 'getpgid', pid);
    return leader < 0 ? undefined : leader;
  }

  /** macOS only. The value that has this numeric name. `slackBytes` is for one that may grow between two calls. */
  sysctl(name: readonly number[], slackBytes = 0): Buffer {
    const size = new BigUint64Array(1);
    this.#checked('sysctl', Int32Array.from(name), name.length, null, size, null, 0);
    const value = Buffer.alloc(Number(size[0]) + slackBytes);
    size[0] = BigInt(value.length);
    this.#checked('sysctl', Int32Array.from(name), name.length, value, size, null, 0);
    return value.subarray(0, Number(size[0]));
  }

  /** macOS only. One of libproc's structures, or undefined if the process has gone or is another user's. */
  processInfo(pid: number, flavor: number, bytes: number): Buffer | undefined {
    const info = Buffer.alloc(bytes);
    return this.#call('proc_pidinfo', pid, flavor, 0, info, bytes) === bytes ? info : undefined;
  }

  /** macOS only. Empty if a sandbox forbids it. */
  allPids(): number[] {
    const bytes = this.#call('proc_listpids', PROC_ALL_PIDS, 0, this.#data, this.#data.length);
    return Array.from({ length: bytes / 4 }, (_, index) => this.#data.readInt32LE(index * 4));
  }

  resize(master: number, cols: number, rows: number, width = 0, height = 0): void {
    this.#checked('ioctl', master, SYSTEM.TIOCSWINSZ, 'void *', Uint16Array.of(rows, cols, width, height));
  }

  /**
   * Linux only. Starts a program in this process's directory, as the leader of a session on a new PTY. Unlike a
   * fork, this takes no longer as the process grows. The caller must `collectExit`.
   */
  spawnOnPty({ program, args, env, cols, rows }: PtyProgram): { pid: number; master: number; path: string } {
    const master = openSync('/dev/ptmx', constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
    try {
      const path = this.#prepareTerminal(master);
      this.resize(master, cols, rows);
      return { pid: this.#spawn([program, ...args], env, path), master, path };
    } catch (error) {
      closeSync(master);
      throw error;
    }
  }

  /** How a child ended, as an exit code or a signal's number. Undefined while it runs. */
  collectExit(pid: number): { code: number; signal: number } | undefined {
    if (this.#checked('waitpid', pid, this.#scratch, WNOHANG) === 0) return undefined;
    const status = this.#scratch.readInt32LE(0);
    return { code: (status >> 8) & 0xff, signal: status & 0x7f };
  }

  /** Blocks until a descriptor is ready or has been hung up. False if the time ran out; -1 is no limit. */
  waitUntil(fd: number, state: 'readable' | 'writable', timeoutMs: number): boolean {
    const entry = Int32Array.of(fd, state === 'readable' ? POLLIN : POLLOUT);
    return this.#checked('poll', entry, 1, timeoutMs) > 0;
  }

  /** Sends what a Unix socket takes now, and returns how much that was. If any, the descriptors went with it. */
  send(socket: number, bytes: Buffer, descriptors: readonly number[] = []): number {
    const { controlWord, SOL_SOCKET } = SYSTEM;
    const controlBytes = descriptors.length === 0 ? 0 : controlWord + 8 + 4 * descriptors.length;
    const { header, control } = this.#message(bytes.copy(this.#data), controlBytes);
    control.writeUInt32LE(controlBytes, 0);
    control.writeInt32LE(SOL_SOCKET, controlWord);
    control.writeInt32LE(SCM_RIGHTS, controlWord + 4);
    descriptors.forEach((fd, index) => control.writeInt32LE(fd, controlWord + 8 + 4 * index));
    return this.#transfer('sendmsg', socket, header) ?? 0;
  }

  /**
   * Takes what has arrived on a Unix socket: no bytes at its end, and undefined if nothing has. A process that is out
   * of descriptors gets fewer than were sent.
   */
  receive(socket: number): { bytes: Buffer; descriptors: number[] } | undefined {
    const { header, control } = this.#message(this.#data.length, OPAQUE_BYTES / 2);
    const length = this.#transfer('recvmsg', socket, header);
    if (length === undefined) return undefined;
    const descriptors = [];
    for (let at = SYSTEM.controlWord + 8; at < control.readUInt32LE(0); at += 4)
      descriptors.push(control.readInt32LE(at));
    const bytes = Buffer.from(this.#data.subarray(0, length));
    for (const fd of descriptors) this.closeOnExec(fd);
    return { bytes, descriptors };
  }

  /** Linux only. A file in memory that has no path, and goes with its last descriptor. */
  memoryFile(label: string): number {
    return this.#checked('memfd_create', label, MFD_CLOEXEC);
  }

  /** How far into `memory` its first whole page begins. */
  pageOffset(memory: Uint8Array): number {
    return Number(-this.#koffi.address(memory) & BigInt(PAGE_BYTES - 1));
  }

  /**
   * Makes whole pages of a buffer the same memory as the start of a file, or without `fd` ordinary zeros again.
   * It takes a buffer that exists, because Electron refuses buffers whose memory it did not allocate.
   */
  map(pages: Uint8Array, fd?: number): void {
    const flags = MAP_FIXED | (fd === undefined ? MAP_PRIVATE | SYSTEM.MAP_ANONYMOUS : MAP_SHARED);
    this.#checked('mmap', pages, pages.length, PROT_READ_WRITE, flags, fd ?? -1, 0);
  }

  /** Linux only. Turns whole pages that are mapped onto a file in memory into zeros that take up none. */
  erase(pages: Uint8Array): void {
    this.#call('madvise', pages, pages.length, MADV_REMOVE);
  }

  /** Gives freed memory back to the system. glibc keeps all that lies below anything that is still in use. */
  trimMemory(): void {
    try {
      this.#call('malloc_trim', 0);
    } catch {
      // Other C libraries have no such call, and no need of one.
    }
  }

  /** Linux only. A new PTY that nothing has opened yet. Its master does not block. */
  openTerminal(): { master: number; path: string } {
    const master = openSync('/dev/ptmx', constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
    return { master, path: this.#prepareTerminal(master) };
  }

  /** A further function, for a caller with needs of its own. It is looked up at first use, and throws where it gives -1. */
  bind(declaration: string): Call {
    let call: Call | undefined;
    return (...args) => {
      const result = (call ??= this.#library.func(declaration))(...args);
      if (result === -1) throw systemError(/(\w+)\(/.exec(declaration)?.[1] ?? '', this.#koffi.errno());
      return result;
    };
  }

  /** Only a buffer from `allocUnsafeSlow` stays there. */
  address(memory: Uint8Array): bigint {
    return this.#koffi.address(memory);
  }

  #prepareTerminal(master: number): string {
    const scratch = this.#scratch;
    this.#checked('grantpt', master);
    this.#checked('unlockpt', master);
    this.#checked('tcgetattr', master, scratch);
    scratch.writeUInt32LE(scratch.readUInt32LE(0) | INPUT_FLAGS, 0);
    this.#checked('tcsetattr', master, 0, scratch);
    const errno = this.#call('ptsname_r', master, scratch, scratch.length);
    if (errno !== 0) throw systemError('ptsname', errno);
    return scratch.toString('latin1', 0, scratch.indexOf(0));
  }

  #spawn(argv: string[], env: readonly string[], terminal: string): number {
    const [actions, attributes] = [Buffer.alloc(OPAQUE_BYTES), Buffer.alloc(OPAQUE_BYTES)];
    this.#call('posix_spawnattr_init', attributes);
    this.#call('posix_spawnattr_setflags', attributes, SPAWN_FLAGS);
    // Node ignores SIGPIPE, and a program would inherit that.
    this.#call('posix_spawnattr_setsigdefault', attributes, Buffer.alloc(OPAQUE_BYTES, 0xff));
    this.#call('posix_spawn_file_actions_init', actions);
    // The first terminal that a session's leader opens becomes its controlling one.
    this.#call('posix_spawn_file_actions_addopen', actions, 0, terminal, constants.O_RDWR, 0);
    for (const fd of [1, 2]) this.#call('posix_spawn_file_actions_adddup2', actions, 0, fd);
    const start = (words: string[]): number =>
      this.#call(
        'posix_spawn',
        this.#scratch,
        words[0],
        actions,
        attributes,
        [...words, null],
        [...env, null],
      );
    let errno = start(argv);
    // As `execvp` does with a script that has no #! line.
    if (errno === os.constants.errno.ENOEXEC) errno = start(['/bin/sh', ...argv]);
    this.#call('posix_spawn_file_actions_destroy', actions);
    if (errno !== 0) throw systemError('spawn', errno);
    return this.#scratch.readInt32LE(0);
  }

  /** A `msghdr` that points at the data buffer through one `iovec`, and at room for a control message. */
  #message(dataBytes: number, controlBytes: number): { header: Buffer; control: Buffer } {
    const [vectorAt, controlAt] = [64, 128];
    const header = this.#scratch.fill(0);
    const address = this.#koffi.address(header);
    header.writeBigUInt64LE(address + BigInt(vectorAt), 16);
    header.writeUInt32LE(1, 24);
    if (controlBytes > 0) header.writeBigUInt64LE(address + BigInt(controlAt), 32);
    header.writeUInt32LE(controlBytes, 40);
    header.writeBigUInt64LE(this.#koffi.address(this.#data), vectorAt);
    header.writeUInt32LE(dataBytes, vectorAt + 8);
    return { header, control: header.subarray(controlAt) };
  }

  #transfer(name: 'sendmsg' | 'recvmsg', socket: number, header: Buffer): number | undefined {
    const length = this.#call(name, socket, header, SYSTEM.MSG_DONTWAIT);
    if (length >= 0) return length;
    if (this.#koffi.errno() === os.constants.errno.EAGAIN) return undefined;
    throw systemError(name, this.#koffi.errno());
  }

  #checked(name: keyof typeof DECLARATIONS, ...args: unknown[]): number {
    for (;;) {
      const result = this.#call(name, ...args);
      if (result !== -1) return result;
      if (this.#koffi.errno() !== os.constants.errno.EINTR) throw systemError(name, this.#koffi.errno());
    }
  }

  #call(name: keyof typeof DECLARATIONS, ...args: unknown[]): number {
    let call = this.#functions.get(name);
    if (!call) this.#functions.set(name, (call = this.#library.func(DECLARATIONS[name])));
    return call(...args);
  }
}

export function systemError(call: string, errno: number): Error {
  const name = Object.entries(os.constants.errno).find(([, number]) => number === errno)?.[0];
  const [code, description] = getSystemErrorMap().get(-errno) ?? [name ?? `E${errno}`, 'unknown error'];
  return Object.assign(new Error(`${code}: ${description}, ${call}`), { code });
}

let loaded: Libc | Error | undefined;

/** Throws the reason if the C library cannot be reached. */
export function requireLibc(): Libc {
  loaded ??= load(loadKoffi);
  if (loaded instanceof Libc) return loaded;
  throw loaded;
}

/** Undefined if the C library cannot be reached. */
export function findLibc(koffi: () => Koffi = loadKoffi): Libc | undefined {
  loaded ??= load(koffi);
  return loaded instanceof Libc ? loaded : undefined;
}

function load(koffi: () => Koffi): Libc | Error {
  const { platform, arch } = process;
  if (!['linux', 'darwin'].includes(platform) || !['x64', 'arm64'].includes(arch))
    return new Error(`Termyard has no bindings to the C library of ${platform} on ${arch}`);
  try {
    return new Libc(koffi());
  } catch (cause) {
    return new Error(`koffi did not load: ${String(cause).split('\n')[0] ?? ''}`, { cause });
  }
}
