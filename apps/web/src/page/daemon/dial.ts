import { SessiondClient, webSocketTransport } from '@termyard/sessiond-client';
import { RELAY_PATH, SUBPROTOCOL, TOKEN_SUBPROTOCOL_PREFIX } from '../../contract.js';
import { LOCAL } from '../machines/shown.js';

const PROBE_INTERVAL_MS = 2500;
/** A connection that leaves this many probes in a row unanswered is dead, though the network has not said so. */
const MAX_SILENT_PROBES = 4;

/** Connects to a machine's daemon through the broker. `signal` drops the connection as a network fault would, leases kept. */
export async function dial(
  machine: string,
  token: string,
  { id, signal }: { id?: string | undefined; signal?: AbortSignal } = {},
): Promise<SessiondClient> {
  const path = machine === LOCAL ? RELAY_PATH : `${RELAY_PATH}/${encodeURIComponent(machine)}`;
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + path, [
    SUBPROTOCOL,
    TOKEN_SUBPROTOCOL_PREFIX + token,
  ]);
  // The browser's own close event waits for the other end, which may never answer.
  const drop = (): void => void socket.dispatchEvent(new Event('close'));
  signal?.addEventListener('abort', drop);

  let client: SessiondClient | undefined = undefined;
  let silentProbes = 0;
  const prober = setInterval(() => {
    if (++silentProbes > MAX_SILENT_PROBES) drop();
    else client?.config().catch(() => undefined);
  }, PROBE_INTERVAL_MS);
  socket.addEventListener('message', () => (silentProbes = 0));
  socket.addEventListener('close', () => clearInterval(prober));

  client = await SessiondClient.connect(webSocketTransport(socket), {
    id,
    name: 'browser',
    kind: 'person',
  }).catch((cause: unknown) => {
    throw silentProbes > MAX_SILENT_PROBES ? new Error('It does not answer.', { cause }) : cause;
  });
  return client;
}
