import path from 'node:path';
import { dialectOf } from '../dialects/recognise.js';
import type { Program, Worker } from '../host.js';
import { RC_WAYS, type RcRecord, type RcWay } from './rc-record.js';

export const SAMPLE_MS = 100;
/** Far longer than the slowest rc file, and shorter than the pool's wait for a terminal. */
export const START_LIMIT_MS = 15_000;
/** An rc file may wait a moment for the terminal's answer to a query. After this long, it waits for a person. */
const QUESTION_MS = 500;
/** A slow rc file computes, reads the disk or starts programs. One that does none of that for this long is stuck. */
const STUCK_MS = 2000;
/** For what has been stuck before, and for a shell to act on a signal. */
const MOMENT_MS = 200;
const ENDLESS_AGAIN_MS = 2500;
/** A `sleep` up to this long is no hang: it will end in time. */
const MAX_SLEEP_SECONDS = 10;
/** With more obstacles than this, the rc file is trying the same thing again and again. */
const MAX_OBSTACLES = 8;
const MAX_QUOTED_CHARACTERS = 100;
/** What tmux and screen say to an rc file that starts them. */
const NO_TERMINAL = /open terminal failed|Must be connected to a terminal/;
const CTRL_D = Buffer.from('\x04');

/**
 * Gets an agent's shell through an rc file that was written for a person, and words what had to be left out.
 * guard.sh does what can be done inside the shell. This deals with what only shows from outside.
 */
export class RcEscort {
  readonly #program: Program;
  readonly #name: string;
  readonly #record: RcRecord;
  readonly #way: RcWay;
  readonly #skipped = new Set<string>();
  readonly #signalled = new Set<number>();
  #cpuByPid = new Map<number, number>();
  #idleMs = 0;
  /** What `#idleMs` was when the last obstacle was dealt with. */
  #actedMs = 0;
  #askingMs = 0;
  #obstacles = 0;
  #leavingMs: number | undefined;
  #reminders = 0;
  #sawExec = false;
  #hasTyped = false;

  constructor(program: Program, name: string, record: RcRecord) {
    this.#program = program;
    this.#name = name;
    this.#record = record;
    this.#way = record.way;
  }

  /** What guard.sh reports. `lastLine` is the last that the rc file printed. */
  note(what: string, detail: string, lastLine: string): void {
    // All is well again, and what the first prompt takes is not the rc file's time.
    if (what === 'read' && this.#leavingMs !== undefined) this.#reminders = -STUCK_MS / SAMPLE_MS;
    if (what === 'exit') this.#skipped.add('It called `exit`, so it was read only that far.');
    if (what === 'exec')
      this.#skipped.add(`\`exec ${cut(detail)}\` was skipped, as it would replace the shell.`);
    this.#sawExec ||= what === 'exec';
    if (what !== 'question') return;
    this.#skipped.add(`It asked ${asQuestion(detail || lastLine)}, which was declined.`);
    if (++this.#obstacles > MAX_OBSTACLES) this.#leave('It kept asking');
  }

  /** Call this every `SAMPLE_MS`. Time is counted in samples, so a machine that is loaded or asleep gets more of it. */
  sample(elapsedMs: number, isAsking: boolean, lastLine: string): void {
    const { channel, processes } = this.#program;
    if (this.#leavingMs !== undefined) return this.#insist(this.#leavingMs);
    const name = processes.name() ?? this.#name;
    const wasReplaced = elapsedMs > QUESTION_MS && name !== this.#name && !dialectOf(name);
    if (this.#way === 'whole' && wasReplaced) return channel.signal('SIGKILL');
    if (elapsedMs >= (this.#record.endless ? ENDLESS_AGAIN_MS : START_LIMIT_MS)) {
      this.#record.endless = true;
      return this.#leave(`It was still running after ${START_LIMIT_MS / 1000} s`);
    }

    const workers = this.#workers();
    this.#measure(workers, isAsking);
    const newest = workers.findLast(({ pid }) => pid !== channel.pid);
    const command = newest?.argv.join(' ') ?? '';
    const isKnown = this.#record.stuck.includes(command);
    const asks = this.#askingMs >= (isKnown ? MOMENT_MS : QUESTION_MS);
    if (!asks && this.#idleMs < Math.max(this.#actedMs + MOMENT_MS, isKnown ? 0 : STUCK_MS)) return;

    if (!isKnown) this.#record.stuck = [...this.#record.stuck, command].slice(-MAX_OBSTACLES);
    // A Ctrl-D that nothing has read would end the shell at its prompt.
    if (this.#hasTyped) channel.discardInput();
    this.#hasTyped = asks;
    this.#askingMs = 0;
    this.#actedMs = this.#idleMs;
    if (++this.#obstacles > MAX_OBSTACLES) return this.#leave('It kept getting stuck');
    if (asks) {
      // As with a closed stdin. Unlike a wrong password, this counts as no attempt.
      this.#skipped.add(`It asked ${asQuestion(lastLine)}, which was left unanswered.`);
      if (this.#obstacles <= MAX_OBSTACLES / 2 || !newest) channel.write(CTRL_D);
      else this.#stop(newest.pid);
    } else if (newest) {
      this.#skipped.add(`\`${cut(command)}\` did nothing for ${STUCK_MS / 1000} s, and was stopped.`);
      this.#stop(newest.pid);
    } else {
      this.#leave(`It did nothing for ${STUCK_MS / 1000} s`);
    }
  }

  /** The shell has ended before its first prompt. Tells whether there is another way to try. */
  stepDown(how: string, lastLine: string): boolean {
    const next = RC_WAYS[RC_WAYS.indexOf(this.#way) + 1];
    if (next === undefined) return false;
    const record = this.#record;
    if (RC_WAYS.indexOf(next) > RC_WAYS.indexOf(record.way)) record.way = next;
    if (next !== 'not-at-all') return true;
    const why = this.#leavingMs === undefined ? `ends the shell (${how})` : 'hangs and cannot be interrupted';
    record.failure = `It ${why}, so it was not read${lastLine && `. It last printed "${cut(lastLine)}"`}.`;
    return true;
  }

  /** The first prompt has come. Returns the notice, unless there is nothing to say that has not been said. */
  finish(output: string): string | undefined {
    const record = this.#record;
    // The rc file has been mended since.
    if (this.#way === 'without-exec' && record.way === this.#way && !this.#sawExec) record.way = 'whole';
    if (NO_TERMINAL.test(output)) this.#skipped.add('It was kept from attaching to tmux or screen.');
    if (this.#way === 'not-at-all' && record.failure) this.#skipped.add(record.failure);
    if (this.#skipped.size === 0 || record.reported === this.#way) return undefined;
    record.reported = this.#way;
    const said = [...this.#skipped].join(' ');
    return (record.untold = `${this.#name} works, but its rc file expects a person. ${said}`);
  }

  #workers(): Worker[] {
    return this.#program.processes.workers?.() ?? [];
  }

  #measure(workers: Worker[], isAsking: boolean): void {
    const hasProgressed = workers.some(({ pid, cpu }) => this.#cpuByPid.get(pid) !== cpu);
    this.#cpuByPid = new Map(workers.map(({ pid, cpu }) => [pid, cpu]));
    this.#askingMs = isAsking ? this.#askingMs + SAMPLE_MS : 0;
    if (hasProgressed || workers.length === 0 || workers.some(isShortSleep)) this.#idleMs = this.#actedMs = 0;
    else if (!workers.some(({ runnable }) => runnable)) this.#idleMs += SAMPLE_MS;
  }

  #stop(pid: number): void {
    this.#program.processes.signal(pid, this.#signalled.has(pid) ? 'SIGKILL' : 'SIGTERM');
    this.#signalled.add(pid);
  }

  /** The shell has been asked to leave the rc file. The time that it spends at work does not count, up to a point. */
  #insist(waitedMs: number): void {
    const { channel } = this.#program;
    this.#leavingMs = waitedMs + SAMPLE_MS;
    if (waitedMs < STUCK_MS && this.#workers().some(({ runnable }) => runnable)) return;
    // bash puts off a trap while its `read` waits, unless that is interrupted.
    if (++this.#reminders === 1) channel.signal('SIGINT');
    else if (this.#reminders > 1 + MOMENT_MS / SAMPLE_MS) channel.signal('SIGKILL');
  }

  /** The shell gives up the rest of the file, and keeps what it has. It acts on that once its foreground job has ended. */
  #leave(why: string): void {
    if (this.#leavingMs !== undefined) return;
    const { channel } = this.#program;
    this.#leavingMs = 0;
    this.#skipped.add(`${why}, so it was read only that far.`);
    const workers = this.#workers();
    channel.signal('SIGURG');
    for (const { pid } of workers) if (pid !== channel.pid) this.#stop(pid);
  }
}

function isShortSleep({ argv: [program = '', seconds = ''] }: Worker): boolean {
  return path.basename(program) === 'sleep' && Number(seconds.replace(/s$/, '')) <= MAX_SLEEP_SECONDS;
}

function asQuestion(text: string): string {
  return text.trim() ? `"${cut(text)}"` : 'for input';
}

function cut(text: string): string {
  const line = text
    .replace(/\x1b\[[\d;]*m/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > MAX_QUOTED_CHARACTERS ? `${line.slice(0, MAX_QUOTED_CHARACTERS)}…` : line;
}
