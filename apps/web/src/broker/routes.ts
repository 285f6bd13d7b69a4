import type { Server } from 'node:http';
import sirv from 'sirv';
import { ACCESS_PATH, RELAY_PATH, type Admission } from '../contract.js';
import { gate } from './gate.js';
import type { Hosts } from './hosts.js';
import type { Relay } from './relay.js';
import { NOT_FOUND, refuseRequest, refuseUpgrade, SECURITY_HEADERS } from './responses.js';
import type { Tokens } from './tokens.js';

interface Site {
  origins: readonly string[];
  tokens: Tokens;
  relay: Relay;
  hosts: Hosts;
  pageDirectory: string;
  home: string;
  /** Starts the daemon if need be, and says what is wrong if that fails. */
  findProblem: () => Promise<string | undefined>;
}

/** The server's only two ways in. Each begins at the gate. */
export function route(server: Server, site: Site): void {
  const { origins, tokens, relay, hosts, home, findProblem } = site;
  // `dev` looks files up for each request, so an upgrade under a running broker cannot leave it with a stale list.
  const servePage = sirv(site.pageDirectory, { dev: true, etag: true });

  function relayAt(url: string): Relay | undefined {
    if (url === RELAY_PATH) return relay;
    return url.startsWith(`${RELAY_PATH}/`) ? hosts.relayTo(url.slice(RELAY_PATH.length + 1)) : undefined;
  }

  server.on('request', (request, response) => {
    // After a network fault, a browser would send its retries down connections that it had kept.
    response.setHeaders(SECURITY_HEADERS).setHeader('Connection', 'close');
    const verdict = gate(request, origins, tokens);
    if ('refusal' in verdict) {
      refuseRequest(response, verdict.refusal);
      return;
    }

    const { access } = verdict;
    if (!access) {
      servePage(request, response, () => refuseRequest(response, NOT_FOUND));
      return;
    }
    if (request.url !== ACCESS_PATH) {
      refuseRequest(response, NOT_FOUND);
      return;
    }
    void findProblem().then((problem) => {
      const admission: Admission = { ...access, home, hosts: hosts.names(), problem };
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(admission));
    });
  });

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const verdict = gate(request, origins, tokens);
    if ('refusal' in verdict) {
      refuseUpgrade(socket, verdict.refusal);
      return;
    }
    const chosen = verdict.access && relayAt(request.url ?? '');
    if (!verdict.access || !chosen) {
      refuseUpgrade(socket, NOT_FOUND);
      return;
    }
    void chosen.accept(request, socket, head, verdict.access.role);
  });
}
