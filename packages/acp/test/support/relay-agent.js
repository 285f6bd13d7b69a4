// An agent on stdio whose terminal calls are made by the test, through the method `_call`.
// argv: the SDK's package name, and whose handle to use ("sdk" or "termyard").
import { Readable, Writable } from 'node:stream';
import { createTerminal } from '../../dist/index.js';

const [sdk, handleKind] = process.argv.slice(2);
const acp = await import(sdk);
const stream = acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin));
const handles = new Map();

async function perform(client, { action, id, params }) {
  if (action === 'request') return client.request(id, params);
  if (action !== 'create') return handles.get(id)[action]();
  const handle = await (handleKind === 'sdk'
    ? client.createTerminal(params)
    : createTerminal(client, params, { terminal: true }));
  handles.set(handle.id, handle);
  return handle.id;
}

const call = (client, params) =>
  perform(client, params).then(
    (value) => ({ value }),
    ({ code, message }) => ({ error: { code, message } }),
  );

if (acp.agent) {
  acp
    .agent()
    .onRequest('session/close', () => ({}))
    .onRequest(
      '_call',
      (params) => params,
      ({ client, params }) => call(client, params),
    )
    .connect(stream);
} else {
  const connection = new acp.AgentSideConnection(
    () => ({ extMethod: (_name, params) => call(connection, params) }),
    stream,
  );
}
