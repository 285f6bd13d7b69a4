import { randomBytes } from 'node:crypto';
import type { V1Pod } from '@kubernetes/client-node';
import type { ByteChannel, ByteListener } from '@termyard/adapter-remote/internal';
import { TerminalError, type ILogger } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import type { Cluster } from './cluster.js';
import type { Settings } from './config.js';
import { errorOf, type Fault } from './errors.js';
import { delay, fatalFault, isRunning, unschedulable } from './pod-status.js';
import { PodStream, type StreamEnd } from './pod-stream.js';
import type { PodWatch } from './pod-watch.js';
import { faultOf } from './requests.js';
import { shellCode } from './shell-code.generated.js';
import { manifestOf, type Template } from './template.js';

/** A connection can end before the watch tells why, so its end is held back for this long. */
const EXPLANATION_MS = 1000;
/** A kubelet first kills a container, and then takes its time to report that. */
const KILLED_EXPLANATION_MS = 10_000;
/** A cluster that does not answer must not hold up a shutdown. The pod ends without it. */
const DELETION_WAIT_MS = 30_000;
const SIGKILL_EXIT_CODE = 137;
const HEARTBEAT = Buffer.from('\n');

/** What an adapter's pods share. */
export interface Fleet {
  cluster: Cluster;
  watch: PodWatch;
  settings: Settings;
  template: Template;
  host: string;
  logger: ILogger | undefined;
}

/** One pod, from its creation to its deletion. The first cause of its end stands, and whatever that is, it is deleted. */
export class Pod {
  /** Its namespace and name, for people. */
  readonly where: string;
  /** Rejects if the pod ends before it runs. */
  readonly running: Promise<void>;

  readonly #name = `termyard-${randomBytes(6).toString('hex')}`;
  readonly #fleet: Fleet;
  readonly #runs = deferred();
  readonly #ended = new AbortController();
  /** Whether the pod may exist. It settles only when no request to create it is under way. */
  readonly #created: Promise<boolean>;
  /** What is undone at the end: timers, and our place in the watch. */
  readonly #undo: (() => void)[] = [];
  #latest: V1Pod = {};
  #hasRun = false;
  #isTimingScheduler = false;
  #lifeline: PodStream | 'opening' | undefined;
  #shell: { stream: PodStream; listener: ByteListener } | undefined;
  #deletion: Promise<void> | undefined;

  constructor(fleet: Fleet) {
    const { cluster, watch, settings, template, host } = (this.#fleet = fleet);
    const { namespace } = cluster;
    this.where = `pod ${namespace}/${this.#name}`;
    this.#undo.push(watch.follow(this.#name, (pod, isGone) => this.#observe(pod, isGone)));
    this.#after(
      settings.startTimeout,
      () => this.#hasRun || this.#fail(unschedulable(this.#latest) ?? delay(this.#latest)),
    );
    const manifest = manifestOf(template, {
      name: this.#name,
      namespace,
      host,
      tickSeconds: settings.tickSeconds,
    });
    this.#created = cluster.create(manifest, this.#ended.signal).then(
      () => true,
      (cause: unknown) => {
        const fault = faultOf(cause);
        this.#fail(fault, cause);
        return fault.kind === 'unreachable';
      },
    );
    this.running = this.#start();
  }

  get hasEnded(): boolean {
    return this.#ended.signal.aborted;
  }

  /** Starts a shell on a terminal in the pod. */
  async connect(
    listener: ByteListener,
    { cols, rows }: { cols: number; rows: number },
  ): Promise<ByteChannel> {
    const { shell } = this.#fleet.settings;
    const argv = shell === undefined ? ['sh', '-c', shellCode['shell.sh']] : [shell];
    const query = argv.map((word): [string, string] => ['command', word]);
    const stream: PodStream = await this.#open('exec', [...query, ['tty', 'true']], {
      data: (bytes) => listener.data(bytes),
      closed: (end) => this.#shell?.stream === stream && this.#shellClosed(end),
    }).catch((cause: unknown) => {
      this.#fail(faultOf(cause), cause);
      throw this.#ended.signal.reason;
    });
    this.#shell = { stream, listener };
    stream.resize(cols, rows);
    return {
      write: (bytes) => stream.write(bytes),
      resize: (...size) => stream.resize(...size),
      close: () => {
        if (this.#shell?.stream === stream) this.#shell = undefined;
        stream.close();
      },
    };
  }

  /** Resolves when the cluster has agreed to delete the pod, or we have given up and left it to end by itself. */
  async delete(): Promise<void> {
    this.#end(new TerminalError('The terminal is closed.', { code: 'TERMINAL_CLOSED' }));
    const patience = deferred();
    const cancel = startTimer(DELETION_WAIT_MS, patience.resolve);
    await Promise.race([this.#deletion, patience.promise]);
    cancel();
  }

  async #start(): Promise<void> {
    await this.#runs.promise;
    try {
      await this.#attach();
    } catch (cause) {
      this.#fail(faultOf(cause), cause);
    }
    this.#ended.signal.throwIfAborted();
    this.#hasRun = true;
    const ticker = setInterval(() => this.#tick(), this.#fleet.settings.tickSeconds * 1000);
    this.#undo.push(() => clearInterval(ticker));
  }

  #observe(pod: V1Pod, isGone: boolean): void {
    this.#latest = pod;
    const fault = fatalFault(pod, isGone);
    if (fault) return this.#fail(fault);
    if (isRunning(pod)) return this.#runs.resolve();
    if (this.#isTimingScheduler || !unschedulable(pod)) return;
    this.#isTimingScheduler = true;
    this.#after(this.#fleet.settings.scheduleTimeout, () => {
      const still = unschedulable(this.#latest);
      if (still) this.#fail(still);
    });
  }

  /** Connects to the stdin of lifeline.sh, which ends the pod unless it hears from us. */
  async #attach(): Promise<void> {
    this.#lifeline = 'opening';
    try {
      this.#lifeline = await this.#open('attach', [], { closed: () => (this.#lifeline = undefined) });
      this.#lifeline.write(HEARTBEAT);
    } catch (error) {
      this.#lifeline = undefined;
      throw error;
    }
  }

  #tick(): void {
    this.#shell?.stream.ping();
    if (this.#lifeline instanceof PodStream) {
      this.#lifeline.write(HEARTBEAT);
      this.#lifeline.ping();
    } else if (this.#lifeline === undefined) {
      this.#attach().catch((error: unknown) => {
        if (!this.hasEnded)
          this.#fleet.logger?.warn(
            `Could not reach ${this.where} to keep it alive: ${faultOf(error).message}`,
          );
      });
    }
  }

  async #open(
    action: 'exec' | 'attach',
    query: [string, string][],
    listener: ConstructorParameters<typeof PodStream>[1],
  ): Promise<PodStream> {
    const { cluster, template } = this.#fleet;
    const { signal } = this.#ended;
    const socket = await cluster.stream(
      this.#name,
      action,
      [...query, ['container', template.container.name], ['stdin', 'true'], ['stdout', 'true']],
      signal,
    );
    if (signal.aborted) socket.terminate();
    signal.throwIfAborted();
    return new PodStream(socket, listener);
  }

  #shellClosed(end: StreamEnd): void {
    if ('fault' in end) return this.#after(EXPLANATION_MS, () => this.#fail(end.fault));
    const shell = this.#shell;
    const tell = (): void => {
      if (this.#shell !== shell) return;
      this.#shell = undefined;
      shell?.listener.closed(end);
    };
    if (end.exitCode !== SIGKILL_EXIT_CODE) return tell();
    // With the lifeline still there, only the shell was killed.
    this.#after(EXPLANATION_MS, () =>
      this.#lifeline instanceof PodStream ? tell() : this.#after(KILLED_EXPLANATION_MS, tell),
    );
  }

  #fail(fault: Fault, cause?: unknown): void {
    const more = { details: { namespace: this.#fleet.cluster.namespace, pod: this.#name }, cause };
    if (fault.kind === 'disconnected')
      this.#end(
        errorOf(`The connection to ${this.where} was cut`, fault, { ...more, code: 'TERMINAL_DISCONNECTED' }),
      );
    else if (this.#hasRun && ['evicted', 'ended'].includes(fault.kind))
      this.#end(errorOf(`The terminal has lost ${this.where}`, fault, { ...more, code: 'TERMINAL_CLOSED' }));
    else this.#end(errorOf(`Could not start ${this.#hasRun ? 'a shell in ' : ''}${this.where}`, fault, more));
  }

  #end(error: TerminalError): void {
    if (this.hasEnded) return;
    this.#ended.abort(error);
    this.#runs.reject(error);
    for (const undo of this.#undo) undo();
    const shell = this.#shell;
    this.#shell = undefined;
    shell?.stream.close();
    if (this.#lifeline instanceof PodStream) this.#lifeline.close();
    this.#deletion = this.#remove();
    shell?.listener.closed({ error });
  }

  async #remove(): Promise<void> {
    try {
      if (await this.#created) await this.#fleet.cluster.delete(this.#name);
    } catch (error) {
      this.#fleet.logger?.warn(
        `Could not delete ${this.where}, which will end by itself: ${faultOf(error).message}`,
      );
    }
  }

  #after(delayMs: number, action: () => unknown): void {
    this.#undo.push(startTimer(delayMs, action));
  }
}
