import type { RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import {
  ApiException,
  CoreV1Api,
  createConfiguration,
  KubeConfig,
  ServerConfiguration,
  Watch,
} from '@kubernetes/client-node';
import type { V1Pod } from '@kubernetes/client-node';
import { TerminalSpawnError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { WebSocket, type ClientOptions } from 'ws';
import type { KubernetesConfig } from './config.js';
import { faultOf, httpCodeOf, Requests } from './requests.js';

const REQUEST_TIMEOUT_MS = 30_000;
/** Both number their streams in the same way, and end with the exit status. */
const STREAM_PROTOCOLS = ['v5.channel.k8s.io', 'v4.channel.k8s.io'];
/** Where the client has found no configuration, it makes up this context for localhost:8080. */
const MADE_UP_CONTEXT = 'loaded-context';

/** One namespace of a cluster, and all the calls that we make to it. They reject as `faultOf` expects. */
export class Cluster {
  readonly namespace: string;
  readonly #kube: KubeConfig;
  readonly #server: string;
  readonly #api: CoreV1Api;
  readonly #requests = new Requests();

  /** Throws `TerminalSpawnError` if no cluster is configured. */
  constructor(config: Pick<KubernetesConfig, 'kubeconfig' | 'context' | 'namespace'>) {
    const kube = (this.#kube = load(config.kubeconfig));
    if (config.context !== undefined) kube.setCurrentContext(config.context);
    const server = kube.getCurrentCluster()?.server;
    if (server === undefined)
      throw new TerminalSpawnError(`The kubeconfig has no cluster for the context "${kube.currentContext}".`);
    this.#server = server.replace(/\/$/, '');
    this.namespace = config.namespace ?? kube.getContextObject(kube.currentContext)?.namespace ?? 'default';
    this.#api = new CoreV1Api(
      createConfiguration({
        baseServer: new ServerConfiguration(this.#server, {}),
        authMethods: { default: kube },
        promiseMiddleware: [
          {
            pre: (request) => (
              request.setSignal(AbortSignal.timeout(REQUEST_TIMEOUT_MS)),
              Promise.resolve(request)
            ),
            post: (response) => Promise.resolve(response),
          },
        ],
      }),
    );
  }

  create(body: V1Pod, signal: AbortSignal): Promise<void> {
    return this.#requests.send(
      'create',
      async () => {
        if (signal.aborted) return;
        await this.#api.createNamespacedPod({ namespace: this.namespace, body }).catch((error: unknown) => {
          // The name is ours alone, so an earlier attempt has worked and only its answer was lost.
          if (faultOf(error).reason !== 'AlreadyExists') throw error;
        });
      },
      signal,
    );
  }

  delete(name: string): Promise<void> {
    return this.#requests.send('delete', async () => {
      await this.#api.deleteNamespacedPod({ namespace: this.namespace, name }).catch((error: unknown) => {
        if (httpCodeOf(error) !== 404) throw error;
      });
    });
  }

  async list(selectors: { labelSelector: string; fieldSelector: string }): Promise<V1Pod[]> {
    const request = { namespace: this.namespace, ...selectors };
    return (await this.#requests.send('read', () => this.#api.listNamespacedPod(request))).items;
  }

  /** Gives each pod as it is now, and then at each change. Resolves, with the way to stop, once the server has agreed. */
  watch(
    labelSelector: string,
    onPod: (pod: V1Pod, isGone: boolean) => void,
    onEnd: () => void,
    signal: AbortSignal,
  ): Promise<() => void> {
    return this.#requests.send(
      'read',
      async () => {
        const attempt: { isOpen?: true; error?: unknown } = {};
        const controller = await new Watch(this.#kube).watch(
          this.#pods,
          // Any version will do, so the server answers from its cache.
          { labelSelector, resourceVersion: '0' },
          (type, pod: V1Pod) => type !== 'ERROR' && onPod(pod, type === 'DELETED'),
          (error: unknown) =>
            attempt.isOpen ? onEnd() : (attempt.error = error ?? new Error('The watch ended at once.')),
        );
        attempt.isOpen = true;
        if (attempt.error === undefined) return () => controller.abort();
        // `Watch` drops the server's answer, with its reason and its Retry-After. This call keeps it.
        const again = {
          namespace: this.namespace,
          labelSelector,
          fieldSelector: 'metadata.name=-',
          watch: true,
          resourceVersion: '0',
          timeoutSeconds: 1,
        };
        await this.#api.listNamespacedPod(again).catch((error: unknown) => {
          if (httpCodeOf(error) !== undefined) throw error;
        });
        throw attempt.error as Error;
      },
      signal,
    );
  }

  /**
   * The socket is paused, so that nothing is lost before it has listeners. The client's own `Exec` tells neither why it
   * was refused nor that it has been cut.
   */
  stream(
    pod: string,
    action: 'exec' | 'attach',
    query: [string, string][],
    signal: AbortSignal,
  ): Promise<WebSocket> {
    const url = `${this.#server}${this.#pods}/${pod}/${action}?${new URLSearchParams(query).toString()}`;
    return this.#requests.send(
      action,
      async () => {
        signal.throwIfAborted();
        const options: RequestOptions & ClientOptions = {
          perMessageDeflate: false,
          handshakeTimeout: REQUEST_TIMEOUT_MS,
        };
        await this.#kube.applyToHTTPSOptions(options);
        const socket = new WebSocket(url, STREAM_PROTOCOLS, options);
        return new Promise<WebSocket>((resolve, reject) => {
          socket.on('error', reject).once('open', () => (socket.pause(), resolve(socket)));
          socket.once('unexpected-response', (_request, response) => {
            const { statusCode = 0, statusMessage = '', headers } = response;
            void text(response)
              .then(
                (body) =>
                  reject(
                    new ApiException(statusCode, statusMessage, body, headers as Record<string, string>),
                  ),
                reject,
              )
              .finally(() => socket.terminate());
          });
        });
      },
      signal,
    );
  }

  get #pods(): string {
    return `/api/v1/namespaces/${encodeURIComponent(this.namespace)}/pods`;
  }
}

function load(file: string | undefined): KubeConfig {
  const kube = new KubeConfig();
  try {
    if (file === undefined) kube.loadFromDefault();
    else kube.loadFromFile(file);
  } catch (cause) {
    // The rest of a YAML error quotes the file, which holds credentials.
    throw new TerminalSpawnError(
      `The kubeconfig could not be read: ${messageOf(cause).split('\n', 1).join()}`,
    );
  }
  if (file === undefined && kube.currentContext === MADE_UP_CONTEXT)
    throw new TerminalSpawnError(
      'No kubeconfig or service account was found. Set KUBECONFIG, or the kubeconfig option.',
    );
  return kube;
}
