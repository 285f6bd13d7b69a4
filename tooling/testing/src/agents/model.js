import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { apis } from './apis.js';

/** What the model says when its script has run out. */
export const LAST_WORDS = 'The script has ended.';

/** A stand-in for a model, which makes the calls of a script and keeps what it is told. README.md has the steps. */
export class ScriptedModel {
  /** The text that came back for each call, in the order of the calls. */
  results = [];
  /** The tools on offer in the last request, each as the API describes it. */
  tools = [];
  /** The body of each request. */
  requests = [];
  /** What went wrong in a step, or in reading a request. */
  errors = [];
  #steps = [];
  #unanswered = [];
  #count = 0;
  #hasWaited = false;
  #server = createServer((request, response) =>
    this.#answer(request, response).catch((error) => {
      this.errors.push(error);
      response.writeHead(400).end(JSON.stringify({ error: { message: error.message } }));
    }),
  );

  async listen(socket) {
    await once(this.#server.listen(socket), 'listening');
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /** Sets the steps of the next turn, and forgets the last one. */
  script(steps) {
    this.#steps = [...steps];
    this.#hasWaited = false;
    [this.#unanswered, this.results, this.requests] = [[], [], []];
  }

  async #answer(request, response) {
    const api = apis.find(({ matches }) => matches(request.url));
    if (!api) return response.writeHead(404).end('{}');
    const body = await json(request);
    this.requests.push(body);
    // An agent also asks for such things as a title, and offers no tools then.
    const calls = api.tools(body).length > 0 ? await this.#nextCalls(api, body) : [];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(calls, LAST_WORDS))
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  }

  async #nextCalls(api, body) {
    this.tools = api.tools(body);
    const told = api.results(body);
    for (const { id } of this.#unanswered) {
      // Gemini CLI puts the tool's name before the id.
      const result = told.find(([each]) => each.endsWith(id));
      if (!result) throw new Error(`The agent went on with no result for ${id}.`);
      this.results.push(result[1]);
    }
    this.#unanswered = [];
    // Claude Code's TUI takes a prompt while servers still connect, and offers this tool until they have.
    if (this.tools.some(({ name }) => name === 'WaitForMcpServers') && !this.#hasWaited) {
      this.#hasWaited = true;
      return [{ id: `call_${++this.#count}`, name: 'WaitForMcpServers', input: {} }];
    }
    const next = this.#steps.shift();
    const step = typeof next === 'function' ? await next(this.results) : next;
    this.#unanswered = [step ?? []].flat().map(({ shell, ...call }) => {
      const { tool, input } = shell === undefined ? call : api.shell(shell);
      // Each agent has its own prefix for a server's tools. One that is not on offer is called all the same.
      const { name, namespace } = this.tools.find(
        ({ name }) => name === tool || name?.endsWith(`_${tool}`),
      ) ?? { name: tool };
      return { id: `call_${++this.#count}`, name, namespace, input: { ...input, ...call.input } };
    });
    return this.#unanswered;
  }
}
