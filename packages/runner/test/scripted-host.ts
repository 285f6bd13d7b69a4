import { onTestFinished, vi } from 'vitest';
import { Shell } from '../src/internal.js';

/** A shell that does only what the test says. It knows nothing of its processes until `knows` is filled in. */
class ScriptedShell {
  typed = '';
  signals = [];
  /** Output that is "still in the kernel": only a drain delivers it. */
  unread = [];
  knows = { readers: 'unknown', foreground: undefined, mode: undefined, victims: [] };

  constructor(pid, mailbox, listener) {
    Object.assign(this, { pid, mailbox, listener });
  }

  get nonce() {
    return /__ty_begin (\d+)/.exec(this.mailbox.posted)?.[1] ?? this.lastNonce;
  }

  get triggers() {
    return this.typed.match(/ \\builtin \. /g)?.length ?? 0;
  }

  mark(body) {
    const [, token] = /__ty_token='(\d+)'/.exec(this.mailbox.files['__ty-hooks']);
    return `\x1b]${token};${body};${token}\x07`;
  }

  beginMark() {
    this.lastNonce = this.nonce;
    return this.mark(`B;${this.nonce}`);
  }

  endMark(status = 0, cwd = '/work') {
    return this.mark(`E;${this.nonce};${status};${cwd}`);
  }

  prompt(status = 0, pid = this.pid) {
    return `${this.mark(`H;${pid};${status};/work`)}$ ${this.mark('P')}`;
  }

  print(text) {
    this.listener.data(Buffer.from(text, 'latin1'));
  }

  exit(exitCode, signal = null) {
    this.listener.exit({ exitCode, signal });
  }

  asProgram() {
    const nothing = () => undefined;
    const done = async () => undefined;
    return {
      channel: {
        pid: this.pid,
        isTerminal: true,
        inputPath: '/dev/tty',
        hasQueuedInput: false,
        write: (bytes) => (this.typed += Buffer.from(bytes).toString()),
        drain: () => this.unread.splice(0).forEach((text) => this.print(text)),
        signal: (name) => this.signals.push(name),
        ...{ discardInput: nothing, resize: nothing, pause: nothing, resume: nothing },
      },
      processes: {
        ...{ name: nothing, directory: nothing, epoch: nothing, hasJobs: done },
        ...{ hangUp: done, disown: done, end: done },
        foreground: () => this.knows.foreground,
        readers: () => ({ state: this.knows.readers, fingerprint: '' }),
        terminalMode: () => this.knows.mode,
        startedSince: async () => this.knows.victims,
        signal: (pid, name) => this.signals.push(`${name} ${pid}`) > 0,
      },
      save: () => this.pid,
    };
  }
}

function scriptedHost() {
  const shells = [];
  const mailboxes = [];
  const host = {
    platform: 'linux',
    hasProgram: () => true,
    nearestDirectory: (directory) => directory,
    start(spec, listener) {
      spec.prepare(undefined);
      shells.push(new ScriptedShell(100 + shells.length, mailboxes.at(-1), listener));
      return shells.at(-1).asProgram();
    },
    adopt: (pid, listener) => Object.assign(shells[pid - 100], { listener }).asProgram(),
    openMailbox(saved) {
      const index = saved ?? mailboxes.push({ files: {}, posted: '' }) - 1;
      const box = mailboxes[index];
      return {
        directory: '/box',
        put: (name, content) => (box.files[name] = content),
        remove: () => undefined,
        read: (name) => box.files[name],
        post: (_name, script) => (box.posted = script),
        withdraw: () => (box.posted = ''),
        reopen: () => false,
        openStderr: (onData) => ((box.onStderr = onData), '/box/stderr'),
        drainStderr: () => undefined,
        setPaused: () => undefined,
        save: () => index,
        dispose: async () => undefined,
      };
    },
  };
  return { host, shells };
}

/** Lets promises settle, and the clock go on. */
export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

const options = { mode: 'person', program: 'bash', cwd: '/work', env: {} };

function watch(shell) {
  const heard = { seen: '', prompts: [] };
  shell.output.add((bytes) => (heard.seen += Buffer.from(bytes).toString()));
  shell.prompts.add((prompt) => heard.prompts.push(prompt));
  return heard;
}

/** A runner at its first prompt, under a fake clock. */
export function openScripted() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { host, shells } = scriptedHost();
  const shell = new Shell(host, options);
  const heard = watch(shell);
  const [far] = shells;
  far.print(far.prompt());
  return {
    shell,
    far,
    shells,
    heard,
    type: (text) => shell.write(Buffer.from(text)),
    /** Resolves once the runner has done what it does at once. */
    async run(command, more) {
      const execution = shell.run(command, { stdin: 'closed', ...more });
      await pass();
      return execution;
    },
    /** Ends the runner's process as SIGKILL would, and gives the saved state to a new one after a gap. */
    adopt(saved, { gapMs = 0, ...observers } = {}) {
      const now = Date.now();
      vi.clearAllTimers();
      vi.setSystemTime(now + gapMs);
      const copy = JSON.parse(JSON.stringify(saved));
      const next = new Shell(host, options, copy);
      return { shell: next, execution: next.resumeCommand(copy, observers), heard: watch(next) };
    },
  };
}
