import type { MethodName, Params } from '@termyard/sessiond-protocol';

/** Asking these twice does no harm. A list of what is allowed, so that a new method is not repeated until it is added. */
const REPEATABLE = new Set<MethodName>([
  'info',
  'config',
  'create',
  'createSpare',
  'get',
  'list',
  'saved.list',
  'subscribe',
  'resize',
  'label',
  'jobs',
  'attention.seen',
  'screen',
  'transcript',
  'lease.acquire',
  'lease.release',
  'command.wait',
  'command.interrupt',
  'command.read',
  'command.search',
  'command.last',
  'recording.list',
  'recording.read',
  'history.list',
  'history.get',
]);

export interface Request {
  method: MethodName;
  params: Params<MethodName>;
}

/** What gets the answer to a request whose connection was lost, without doing its work twice. Undefined if nothing can. */
export function repeatOf(request: Request): Request | undefined {
  if (request.method === 'run') {
    const { commandId } = request.params as Params<'run'>;
    return commandId === undefined ? undefined : { method: 'command.wait', params: { commandId } };
  }
  return REPEATABLE.has(request.method) ? request : undefined;
}
