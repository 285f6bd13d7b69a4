import { randomUUID } from 'node:crypto';
import { TerminalError, type ILogger, type ITerminalAdapter, type Terminal } from '@termyard/core';
import { Cluster } from './cluster.js';
import { settingsOf, type KubernetesConfig, type Settings } from './config.js';
import { errorOf } from './errors.js';
import { PodTerminal } from './pod-terminal.js';
import { PodWatch } from './pod-watch.js';
import type { Fleet } from './pod.js';
import { faultOf } from './requests.js';
import { checkTemplate, HOST_LABEL, MANAGED_BY, type Template } from './template.js';

const FINISHED = 'status.phase!=Pending,status.phase!=Running,status.phase!=Unknown';

/** Makes terminals in a Kubernetes cluster, each in a pod of its own. */
export class KubernetesAdapter implements ITerminalAdapter {
  readonly #settings: Settings;
  readonly #template: Template;
  readonly #logger: ILogger | undefined;
  readonly #terminals = new Map<string, PodTerminal>();
  #fleet: Promise<Fleet> | undefined;
  #sweep: Promise<unknown> | undefined;
  #closed = false;

  constructor(config: KubernetesConfig, logger?: ILogger) {
    this.#settings = settingsOf({ ...config });
    this.#template = checkTemplate(this.#settings);
    this.#logger = logger;
  }

  /** Rejects if the cluster is out of reach, or will not let us see its pods. */
  async initialize(): Promise<void> {
    this.#closed = false;
    await this.#connect();
  }

  /** Resolves when the shell in the pod shows its first prompt. */
  async createTerminal(): Promise<Terminal> {
    this.#checkOpen();
    const terminal = new PodTerminal(await this.#connect());
    this.#checkOpen();
    this.#terminals.set(terminal.id, terminal);
    try {
      await terminal.reset();
      return terminal;
    } catch (error) {
      await this.destroyTerminal(terminal);
      throw error;
    }
  }

  async destroyTerminal(terminal: Terminal): Promise<void> {
    await this.#terminals.get(terminal.id)?.destroy();
    this.#terminals.delete(terminal.id);
  }

  /** Deletes every pod, also those that are still starting. */
  async shutdown(): Promise<void> {
    this.#closed = true;
    const fleet = this.#fleet;
    this.#fleet = undefined;
    await Promise.all([...this.#terminals.values()].map((terminal) => this.destroyTerminal(terminal)));
    (await fleet?.catch(() => undefined))?.watch.close();
    await this.#sweep;
  }

  #checkOpen(): void {
    if (this.#closed) throw new TerminalError('The adapter has been shut down.', { code: 'TERMINAL_CLOSED' });
  }

  #connect(): Promise<Fleet> {
    return (this.#fleet ??= this.#open().catch((error: unknown) => {
      this.#fleet = undefined;
      throw error;
    }));
  }

  async #open(): Promise<Fleet> {
    const [settings, template, logger] = [this.#settings, this.#template, this.#logger];
    const cluster = new Cluster({
      ...settings,
      namespace: settings.namespace ?? template.metadata?.namespace,
    });
    const { namespace } = cluster;
    const host = randomUUID();
    const watch = new PodWatch(cluster, `${HOST_LABEL}=${host}`, logger);
    try {
      // A pod whose host was killed ends by itself, but only a client can remove its record.
      const labelSelector = `${MANAGED_BY.join('=')},${HOST_LABEL}`;
      const finished = await cluster.list({ labelSelector, fieldSelector: FINISHED });
      await watch.open();
      this.#sweep = (async () => {
        for (const name of finished.flatMap(({ metadata }) => metadata?.name ?? []))
          await cluster.delete(name);
      })().catch((error: unknown) =>
        logger?.warn(`Could not delete finished pods: ${faultOf(error).message}`),
      );
    } catch (cause) {
      throw errorOf(`Could not watch the pods in namespace ${namespace}`, faultOf(cause), {
        details: { namespace },
        cause,
      });
    }
    return { cluster, watch, settings, template, host, logger };
  }
}
