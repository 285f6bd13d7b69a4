import { ApiException, type V1Status } from '@kubernetes/client-node';
import { messageOf } from '@termyard/core/internal';
import PQueue from 'p-queue';
import pRetry from 'p-retry';
import type { Fault } from './errors.js';

/** A request keeps its place while it backs off, so a server that says 429 is left with no more than this. */
const MAX_IN_FLIGHT = 16;
/** How long a server that is busy is tried. */
const MAX_RETRY_MS = 60_000;
/** One that is broken or out of reach gets only a few tries, so that the caller soon learns why. */
const MAX_BROKEN_ATTEMPTS = 4;

/** Later ones go first. In a burst, a pod that runs must not wait for its shell or its heartbeat while more are made. */
const URGENCY = ['create', 'delete', 'attach', 'exec', 'read'] as const;

/** Sends requests to the API server, a few at a time, and again when that may help. */
export class Requests {
  readonly #queue = new PQueue({ concurrency: MAX_IN_FLIGHT });

  /** `signal` stops further attempts. One that has been sent is waited for, since it may take effect. */
  send<Result>(
    purpose: (typeof URGENCY)[number],
    request: () => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    return this.#queue.add(
      () =>
        pRetry(request, {
          retries: Infinity,
          maxRetryTime: MAX_RETRY_MS,
          minTimeout: 100,
          maxTimeout: 10_000,
          randomize: true,
          async shouldRetry({ error, attemptNumber }) {
            signal?.throwIfAborted();
            const code = httpCodeOf(error);
            // A conflict comes when many pods are counted against one quota at once.
            if (code !== 429 && code !== 409)
              return (code === undefined || code >= 500) && attemptNumber < MAX_BROKEN_ATTEMPTS;
            const seconds = Number((error as ApiException<unknown>).headers['retry-after']) || 0;
            await new Promise((resolve) => setTimeout(resolve, Math.min(seconds * 1000, MAX_RETRY_MS)));
            return true;
          },
        }),
      { priority: URGENCY.indexOf(purpose) },
    );
  }
}

/** Undefined if the server gave no answer. */
export function httpCodeOf(error: unknown): number | undefined {
  return error instanceof ApiException ? error.code : undefined;
}

/** What a failed request says. */
export function faultOf(error: unknown): Fault {
  if (!(error instanceof ApiException)) {
    const { code = 'Unreachable' } = error as { code?: unknown };
    return { kind: 'unreachable', reason: String(code), message: messageOf(error) };
  }
  const { code } = error;
  const { message = '', reason = code === 401 ? 'Unauthorized' : `HTTP ${code}` } = statusIn(error.body);
  let kind: Fault['kind'] = code >= 500 ? 'unreachable' : 'rejected';
  if (code === 429) kind = 'throttled';
  // All of these are 403 and Forbidden, and so is a refusal by an admission policy.
  else if (code === 403 && /(exceeded|failed|status unknown for) quota/.test(message)) kind = 'quota';
  else if (code === 401 || (code === 403 && /cannot \w+ resource/.test(message))) kind = 'forbidden';
  return { kind, reason, message };
}

function statusIn(body: unknown): V1Status {
  if (typeof body !== 'string') return body ?? {};
  try {
    return (JSON.parse(body) as V1Status | null) ?? {};
  } catch {
    return { message: body.slice(0, 500) };
  }
}
