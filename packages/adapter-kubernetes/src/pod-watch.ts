import type { V1Pod } from '@kubernetes/client-node';
import type { ILogger } from '@termyard/core';
import type { Cluster } from './cluster.js';
import { faultOf } from './requests.js';

const REOPEN_MS = 1000;
const MAX_REOPEN_MS = 30_000;

type Follower = (pod: V1Pod, isGone: boolean) => void;

/** The one watch on all of an adapter's pods. Each time that it opens it gives them as they are, so a gap loses no state. */
export class PodWatch {
  readonly #cluster: Cluster;
  readonly #selector: string;
  readonly #logger: ILogger | undefined;
  readonly #followers = new Map<string, Follower>();
  readonly #closed = new AbortController();
  #stop: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(cluster: Cluster, selector: string, logger: ILogger | undefined) {
    this.#cluster = cluster;
    this.#selector = selector;
    this.#logger = logger;
  }

  /** Once this has worked, the watch opens again by itself whenever it ends, as the server makes it do from time to time. */
  async open(): Promise<void> {
    const { signal } = this.#closed;
    const tell: Follower = (pod, isGone) => this.#followers.get(pod.metadata?.name ?? '')?.(pod, isGone);
    this.#stop = await this.#cluster.watch(this.#selector, tell, () => this.#reopen(REOPEN_MS), signal);
    if (signal.aborted) this.#stop();
  }

  /** Returns the function that stops following. */
  follow(name: string, follower: Follower): () => void {
    this.#followers.set(name, follower);
    return () => void this.#followers.delete(name);
  }

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#timer);
    this.#stop?.();
  }

  #reopen(delayMs: number): void {
    if (this.#closed.signal.aborted) return;
    this.#timer = setTimeout(() => {
      this.open().catch((error: unknown) => {
        if (delayMs === REOPEN_MS && !this.#closed.signal.aborted)
          this.#logger?.warn(`Could not watch pods, and will go on trying: ${faultOf(error).message}`);
        this.#reopen(Math.min(delayMs * 2, MAX_REOPEN_MS));
      });
    }, delayMs);
  }
}
