import { once } from 'node:events';
import { Agent, request } from 'node:https';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

/** The administrator's calls to a test's API server. `connection` has a `port` or a `socketPath`, and its `ca`. */
export function adminApi(connection, token) {
  // Few connections, so that the node starts few containers at a time and stays responsive.
  const agent = new Agent({ keepAlive: true, maxSockets: 4 });
  async function send(method, path, body) {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const headers = { authorization: `Bearer ${token}`, 'content-type': type };
    const sent = request({ host: '127.0.0.1', ...connection, agent, method, path, headers });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${await text(response)}`);
    return response;
  }
  return {
    text: async (path) => text(await send('GET', path)),
    call: async (method, path, body) => JSON.parse(await text(await send(method, path, body))),
    async *watch(path) {
      for await (const line of createInterface({
        input: await send('GET', `${path}?watch=true&resourceVersion=0`),
      }))
        yield JSON.parse(line);
    },
  };
}
