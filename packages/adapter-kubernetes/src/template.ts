import { hostname } from 'node:os';
import type { V1Container, V1Pod, V1PodTemplateSpec } from '@kubernetes/client-node';
import { invalidArgument } from '@termyard/core/adapter';
import type { KubernetesConfig } from './config.js';
import { shellCode } from './shell-code.generated.js';

export const MANAGED_BY = ['app.kubernetes.io/managed-by', 'termyard'] as const;
/** Its value is new for each adapter. */
export const HOST_LABEL = 'termyard/host';

export interface Template extends V1PodTemplateSpec {
  container: V1Container;
}

/** The template that `image` or `pod` stands for. Throws a typed error unless terminals can run in it. */
export function checkTemplate({ image, pod }: KubernetesConfig): Template {
  if ((image === undefined) === (pod === undefined))
    throw invalidArgument("Give either an image, such as { image: 'node:24' }, or a pod template.");
  const template = structuredClone(pod ?? { spec: { containers: [{ image }] } }) as V1PodTemplateSpec;
  const containers: unknown = template.spec?.containers;
  const [container, ...others] = Array.isArray(containers) ? (containers as Partial<V1Container>[]) : [];
  if (!container?.image || others.length > 0) {
    throw invalidArgument(
      'pod.spec.containers must hold one container, with an image. Any other would keep the pod alive without its ' +
        'host, so make it a sidecar: an init container with restartPolicy: Always.',
    );
  }
  return { ...template, container: { name: 'shell', ...container } };
}

export function manifestOf(
  { metadata, spec, container }: Template,
  pod: { name: string; namespace: string; host: string; tickSeconds: number },
): V1Pod {
  const { name, namespace, host, tickSeconds } = pod;
  // Kubernetes expands $(NAME) in a command, and takes $$ for one dollar sign.
  const script = shellCode['lifeline.sh'].replaceAll('$', () => '$$');
  return {
    metadata: {
      ...metadata,
      name,
      namespace,
      labels: { ...metadata?.labels, [MANAGED_BY[0]]: MANAGED_BY[1], [HOST_LABEL]: host },
      annotations: { ...metadata?.annotations, 'termyard/process': `${process.pid} on ${hostname()}` },
    },
    spec: {
      // An agent is given no way into the cluster unless the template asks for one.
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      terminationGracePeriodSeconds: 1,
      ...spec,
      restartPolicy: 'Never',
      containers: [
        {
          terminationMessagePolicy: 'FallbackToLogsOnError',
          ...container,
          command: ['sh', '-c', script, 'termyard', String(tickSeconds)],
          args: [],
          stdin: true,
          stdinOnce: false,
          tty: false,
        },
      ],
    },
  };
}
