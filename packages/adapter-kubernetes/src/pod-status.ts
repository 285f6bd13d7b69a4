import type { V1Pod } from '@kubernetes/client-node';
import type { Fault } from './errors.js';

const PULL_FAILURES =
  /^(ErrImage|ImagePullBackOff|InvalidImageName|ImageInspectError|RegistryUnavailable|SignatureValidationFailed)/;
const CONTAINER_FAILURES = /^(CreateContainer|RunContainer)/;

/** Why the pod will never run, or runs no more. */
export function fatalFault({ metadata, status }: V1Pod, isGone: boolean): Fault | undefined {
  const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
  const stuck = containers.map(({ state }) => state?.waiting);
  const noImage = stuck.find((waiting) => PULL_FAILURES.test(waiting?.reason ?? ''));
  const noContainer = stuck.find((waiting) => CONTAINER_FAILURES.test(waiting?.reason ?? ''));
  if (status?.phase === 'Pending' && noImage) return fault('image', noImage);
  if (status?.phase === 'Pending' && noContainer) return fault('rejected', noContainer);

  const isDeleted = isGone || metadata?.deletionTimestamp !== undefined;
  const main = status?.containerStatuses?.[0]?.state?.terminated;
  if (!isDeleted && !main && status?.phase !== 'Failed' && status?.phase !== 'Succeeded') return undefined;
  if (status?.reason === 'Evicted') return fault('evicted', status);
  // By itself this condition ends nothing: the cluster may still change its mind.
  const disruption = status?.conditions?.find(
    (each) => each.type === 'DisruptionTarget' && each.status === 'True',
  );
  if (disruption) return fault('evicted', disruption);
  if (status?.reason) return fault('ended', status);
  if (isDeleted) return { kind: 'ended', reason: 'Deleted', message: '' };
  const ended = main ?? containers.find(({ state }) => state?.terminated?.exitCode)?.state?.terminated;
  const message = ended ? `exit code ${ended.exitCode}. ${ended.message ?? ''}` : '';
  return { kind: 'ended', reason: ended?.reason ?? status?.phase ?? 'Unknown', message };
}

export function isRunning({ status }: V1Pod): boolean {
  return status?.containerStatuses?.[0]?.state?.running !== undefined;
}

export function unschedulable({ status }: V1Pod): Fault | undefined {
  const found = status?.conditions?.find(
    (each) => each.type === 'PodScheduled' && each.reason === 'Unschedulable',
  );
  return found && fault('unschedulable', found);
}

/** What a pod that does not run yet is waiting for. */
export function delay({ status }: V1Pod): Fault {
  const waiting = status?.containerStatuses?.[0]?.state?.waiting;
  const unmet = status?.conditions?.find((each) => each.status === 'False');
  return fault('timeout', waiting ?? unmet ?? { reason: 'Pending' });
}

function fault(
  kind: Fault['kind'],
  { reason = 'Unknown', message = '' }: { reason?: string; message?: string },
): Fault {
  return { kind, reason, message };
}
