import { TerminalError, type TerminalErrorCode } from '@termyard/core';

/** Later versions may add kinds. */
export type KubernetesErrorKind =
  /** The image cannot be pulled. */
  | 'image'
  | 'unschedulable'
  | 'quota'
  /** RBAC has refused, or the credentials were not accepted. */
  | 'forbidden'
  /** Any other refusal, such as an invalid template or one that an admission policy denies. */
  | 'rejected'
  /** The API server went on answering 429. */
  | 'throttled'
  | 'unreachable'
  /** The pod did not run within `startTimeout`. */
  | 'timeout'
  /** The cluster took the pod away: an eviction, a preemption or the loss of its node. */
  | 'evicted'
  /** The pod has ended in another way, or someone has deleted it. */
  | 'ended'
  | 'disconnected';

/** What went wrong, in Kubernetes' own words. */
export interface Fault {
  kind: KubernetesErrorKind;
  reason: string;
  message: string;
}

/** The cluster could not give a terminal its pod, or has taken it away. */
export class KubernetesError extends TerminalError {
  readonly kind: KubernetesErrorKind;
  /** Kubernetes' own word, such as `ErrImagePull`. For a failure of the network it is the system's, such as `ECONNRESET`. */
  readonly reason: string;

  constructor(
    message: string,
    options: {
      kind: KubernetesErrorKind;
      reason: string;
      code?: TerminalErrorCode | undefined;
      details?: Record<string, unknown> | undefined;
      cause?: unknown;
    },
  ) {
    super(message, { ...options, code: options.code ?? 'TERMINAL_SPAWN_ERROR' });
    this.name = 'KubernetesError';
    this.kind = options.kind;
    this.reason = options.reason;
  }
}

const REMEDIES: Partial<Record<KubernetesErrorKind, string>> = {
  forbidden:
    'Check the credentials, and that they are bound to the role.yaml of @termyard/adapter-kubernetes.',
  unschedulable: 'Raise scheduleTimeout if the cluster adds nodes on demand.',
  timeout: 'Raise startTimeout if the image is slow to pull.',
};

/** `what` is a sentence without its end, such as "Could not create pod a/b". */
export function errorOf(
  what: string,
  { kind, reason, message }: Fault,
  more: { code?: TerminalErrorCode; details: Record<string, unknown>; cause?: unknown },
): KubernetesError {
  const said = message === '' ? '' : `: ${message.replace(/\.?\s*$/, '')}`;
  return new KubernetesError(`${what} (${reason})${said}. ${REMEDIES[kind] ?? ''}`.trim(), {
    kind,
    reason,
    ...more,
  });
}
