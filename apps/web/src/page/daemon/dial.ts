import { SessiondClient, webSocketTransport } from '@termyard/sessiond-client';
import * as v from 'valibot';
import { RELAY_PATH, SUBPROTOCOL, TOKEN_SUBPROTOCOL_PREFIX } from '../../contract.js';
import { load, save } from '../state/storage.js';

const PROBE_INTERVAL_MS = 2500;
/** A connection that leaves this many probes in a row unanswered is dead, though the network has not said so. */
const MAX_SILENT_PROBES = 4;

/**
 * A reloaded page is the same client, and keeps its leases. The id is stored only between two loads,
 * because a duplicated tab gets a copy of the storage and must be another client.
 */
let clientId = load('sessionStorage', 'client', v.string());
save('sessionStorage', 'client', null);
addEventListener('pagehide', () => save('sessionStorage', 'client', clientId ?? null));

/** Connects to the daemon through the broker. `signal` drops the connection as a network fault would, leases kept. */
export async function dial(token: string, signal: AbortSignal): Promise<SessiondClient> {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + RELAY_PATH, [
    SUBPROTOCOL,
    TOKEN_SUBPROTOCOL_PREFIX + token,
  ]);
  // The browser's own close event waits for the other end, which may never answer.
  const drop = (): void => void socket.dispatchEvent(new Event('close'));
  signal.addEventListener('abort', drop);

  let client: SessiondClient | undefined = undefined;
  let silentProbes = 0;
  const prober = setInterval(() => {
    if (++silentProbes > MAX_SILENT_PROBES) drop();
    else client?.config().catch(() => undefined);
  }, PROBE_INTERVAL_MS);
  socket.addEventListener('message', () => (silentProbes = 0));
  socket.addEventListener('close', () => clearInterval(prober));

  client = await SessiondClient.connect(webSocketTransport(socket), {
    id: clientId,
    name: 'browser',
    kind: 'person',
  });
  clientId = client.id;
  return client;
}
