// What `exec` needs of Linux and Node has no call for. Node's own `spawn` can start a program neither in a process group
// without a session, nor with arguments that are not UTF-8.
import { constants } from 'node:fs';
import { requireLibc, systemError } from '@termyard/adapter-native/internal/libc';

const [F_SETFD, F_GETFL, F_SETFL, FD_CLOEXEC, O_CLOEXEC] = [2, 3, 4, 1, 0x80000];
const [AF_UNIX, SOCK_STREAM, TIOCSCTTY, TIOCGWINSZ, TIOCSWINSZ] = [1, 1, 0x540e, 0x5413, 0x5414];
const [SETPGROUP, SETSIGDEF, SETSIGMASK, SETSID] = [0x2, 0x4, 0x8, 0x80];
export const [RLIMIT_CORE, RLIMIT_NOFILE] = [4, 7];
/** Room for any structure whose inside is the library's own business. */
const OPAQUE_BYTES = 512;

const DECLARATIONS = {
  _exit: 'int _exit(int)',
  dup2: 'int dup2(int, int)',
  execvpe: 'int execvpe(void *, void *, void *)',
  fcntl: 'int fcntl(int, int, ...)',
  getpgid: 'int getpgid(int)',
  getrlimit: 'int getrlimit(int, void *)',
  getsid: 'int getsid(int)',
  ioctl: 'int ioctl(int, unsigned long, ...)',
  pipe2: 'int pipe2(void *, int)',
  posix_spawn_file_actions_adddup2: 'int posix_spawn_file_actions_adddup2(void *, int, int)',
  posix_spawn_file_actions_init: 'int posix_spawn_file_actions_init(void *)',
  posix_spawnattr_init: 'int posix_spawnattr_init(void *)',
  posix_spawnattr_setflags: 'int posix_spawnattr_setflags(void *, short)',
  posix_spawnattr_setsigdefault: 'int posix_spawnattr_setsigdefault(void *, void *)',
  posix_spawnp: 'int posix_spawnp(void *, void *, void *, void *, void *, void *)',
  raise: 'int raise(int)',
  setrlimit: 'int setrlimit(int, void *)',
  setsid: 'int setsid()',
  signal: 'intptr_t signal(int, intptr_t)',
  socketpair: 'int socketpair(int, int, int, void *)',
  tcgetattr: 'int tcgetattr(int, void *)',
  tcsetattr: 'int tcsetattr(int, int, void *)',
  tcsetpgrp: 'int tcsetpgrp(int, int)',
  waitpid: 'int waitpid(int, void *, int)',
};
const functions = new Map<string, (...args: unknown[]) => number>();

/** Throws an error with `code` where the function gives -1. */
export function call(name: keyof typeof DECLARATIONS, ...args: unknown[]): number {
  let bound = functions.get(name);
  if (!bound) functions.set(name, (bound = requireLibc().bind(DECLARATIONS[name])));
  return bound(...args);
}

export type Word = Buffer | string;

export interface Spawn {
  argv: readonly Word[];
  /** Each is NAME=VALUE. */
  env: readonly Word[];
  /** Each is a descriptor that it gets, and the one here that this is a copy of. */
  fds: Iterable<readonly [number, number]>;
  /** What it leads. The default is to stay in this process's group. */
  leads?: 'group' | 'session' | undefined;
}

/** Looks the program up on PATH, and starts it with every signal as it is by default. */
export function spawn({ argv, env, fds, leads }: Spawn): number {
  const [actions, attributes, pid] = [
    Buffer.alloc(OPAQUE_BYTES),
    Buffer.alloc(OPAQUE_BYTES),
    new Int32Array(1),
  ];
  const place = leads ? { group: SETPGROUP, session: SETSID }[leads] : 0;
  call('posix_spawnattr_init', attributes);
  call('posix_spawnattr_setflags', attributes, SETSIGDEF | SETSIGMASK | place);
  call('posix_spawnattr_setsigdefault', attributes, Buffer.alloc(OPAQUE_BYTES, 0xff));
  call('posix_spawn_file_actions_init', actions);
  for (const [to, from] of fds) call('posix_spawn_file_actions_adddup2', actions, from, to);
  const errno = call(
    'posix_spawnp',
    pid,
    terminated(argv[0]),
    actions,
    attributes,
    vector(argv),
    vector(env),
  );
  if (errno !== 0) throw systemError('spawn', errno);
  return pid[0] ?? 0;
}

/** Returns only by throwing. */
export function become(argv: readonly Word[], env: readonly Word[]): void {
  call('execvpe', terminated(argv[0]), vector(argv), vector(env));
}

/** The end to read, then the end to write. */
export function openPipe(kind: 'pipe' | 'socket' = 'pipe'): [number, number] {
  const ends = new Int32Array(2);
  if (kind === 'pipe') call('pipe2', ends, O_CLOEXEC);
  else call('socketpair', AF_UNIX, SOCK_STREAM | O_CLOEXEC, 0, ends);
  return [ends[0] ?? -1, ends[1] ?? -1];
}

export function isWritable(fd: number): boolean {
  return (call('fcntl', fd, F_GETFL, 'int', 0) & (constants.O_WRONLY | constants.O_RDWR)) !== 0;
}

export function setBlocking(fd: number, blocks: boolean): void {
  call('fcntl', fd, F_SETFL, 'int', blocks ? 0 : constants.O_NONBLOCK);
}

export function setInheritable(fd: number, isInheritable: boolean): void {
  call('fcntl', fd, F_SETFD, 'int', isInheritable ? 0 : FD_CLOEXEC);
}

export function setSignal(signal: number, action: 'default' | 'ignore'): void {
  call('signal', signal, action === 'default' ? 0 : 1);
}

export function setSoftLimit(resource: number, soft: number): void {
  const limit = new BigUint64Array(2);
  call('getrlimit', resource, limit);
  if (soft > (limit[1] ?? 0n)) return;
  limit[0] = BigInt(soft);
  call('setrlimit', resource, limit);
}

/** For the leader of a session that has no terminal. */
export function control(terminal: number): void {
  call('ioctl', terminal, TIOCSCTTY, 'int', 0);
}

/** A `termios`. */
export function readModes(terminal: number): Buffer {
  const modes = Buffer.alloc(64);
  call('tcgetattr', terminal, modes);
  return modes;
}

export function setModes(terminal: number, modes: Buffer): void {
  call('tcsetattr', terminal, 0, modes);
}

export function copySize(from: number, to: number): { cols: number; rows: number } {
  const size = new Uint16Array(4);
  call('ioctl', from, TIOCGWINSZ, 'void *', size);
  call('ioctl', to, TIOCSWINSZ, 'void *', size);
  return { rows: size[0] ?? 0, cols: size[1] ?? 0 };
}

function terminated(word: Word = ''): Buffer {
  return Buffer.concat([Buffer.from(word), Buffer.alloc(1)]);
}

/** An array of pointers that ends in null, and after it the strings that they point to. */
function vector(words: readonly Word[]): Buffer {
  const strings = words.map(terminated);
  let at = 8 * (words.length + 1);
  const memory = Buffer.allocUnsafeSlow(strings.reduce((sum, { length }) => sum + length, at)).fill(0);
  const address = requireLibc().address(memory);
  for (const [index, string] of strings.entries()) {
    memory.writeBigUInt64LE(address + BigInt(at), 8 * index);
    at += string.copy(memory, at);
  }
  return memory;
}
