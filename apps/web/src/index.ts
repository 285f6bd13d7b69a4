import { fileURLToPath } from 'node:url';
import { startBroker, type Broker, type BrokerOptions } from './broker/broker.js';

export type { Broker, BrokerOptions };

/** Serves the page, which is in `page/` beside this file. A bundle that takes this file in must bring that folder. */
export function serveWeb(options: BrokerOptions): Promise<Broker> {
  return startBroker(fileURLToPath(new URL('page', import.meta.url)), options);
}
