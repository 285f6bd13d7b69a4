// Stands in for the scheduler and a kubelet. A container is the pod's own command under bubblewrap, on this machine's
// files but with a /tmp and processes of its own. What goes wrong is chosen by the image's name, or by an annotation.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import pty from 'node-pty';
import { WebSocketServer } from 'ws';

const NODE = 'stand-in';
const ENV = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: '/tmp', TERM: 'xterm', LANG: 'C.UTF-8' };
const WAITING = {
  missing: { reason: 'ErrImagePull', message: 'failed to resolve reference "missing": not found' },
  slow: { reason: 'ContainerCreating' },
};
const EVICTED = { reason: 'Evicted', message: 'The node was low on resource: memory.' };

export async function startNode(api, tls, { bwrap, nsenter, setsid }) {
  const containers = new Map();
  const pathOf = ({ metadata }) => `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;

  function report(pod, status, state) {
    const [{ name, image }] = pod.spec.containers;
    const containerStatuses = [
      { name, image, imageID: '', ready: 'running' in state, restartCount: 0, state },
    ];
    return api.call('PATCH', `${pathOf(pod)}/status`, { status: { ...status, containerStatuses } });
  }

  async function run(pod) {
    if (pod.spec.nodeSelector) {
      const message = "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.";
      const conditions = [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }];
      return api.call('PATCH', `${pathOf(pod)}/status`, { status: { conditions } });
    }
    await api.call('POST', `${pathOf(pod)}/binding`, {
      metadata: { name: pod.metadata.name },
      target: { name: NODE },
    });
    const [{ image, command, env = [] }] = pod.spec.containers;
    if (image in WAITING) return report(pod, {}, { waiting: WAITING[image] });

    const box =
      '--unshare-pid --as-pid-1 --die-with-parent --ro-bind / / --dev-bind /dev /dev --proc /proc --tmpfs /tmp --chdir /tmp';
    const argv = [
      'sh',
      '-c',
      'echo >&4; exec "$@" 4>&-',
      'sh',
      ...command.map((word) => word.replaceAll('$$', '$')),
    ];
    const container = { env: { ...ENV, ...Object.fromEntries(env.map(({ name, value }) => [name, value])) } };
    const stdio = ['pipe', 'ignore', 'ignore', 'pipe', 'pipe'];
    container.main = spawn(bwrap, [...box.split(' '), '--info-fd', '3', ...argv], {
      env: container.env,
      stdio,
    });
    container.main.stdin.on('error', () => undefined);
    container.exited = once(container.main, 'exit');
    containers.set(pathOf(pod), container);
    const [[info]] = await Promise.all([
      once(container.main.stdio[3], 'data'),
      once(container.main.stdio[4], 'data'),
    ]);
    container.pid = /"child-pid": (\d+)/.exec(info)[1];
    await report(pod, { phase: 'Running' }, { running: {} });

    const exitCode = (await container.exited)[0] ?? 137;
    containers.delete(pathOf(pod));
    if (container.isDeleted) return;
    const status = exitCode === 0 ? { phase: 'Succeeded' } : { phase: 'Failed', ...container.eviction };
    await report(pod, status, { terminated: { exitCode, reason: exitCode === 0 ? 'Completed' : 'Error' } });
  }

  async function change(type, pod) {
    const { deletionTimestamp, annotations } = pod.metadata;
    if (type === 'ADDED') return run(pod);
    const container = containers.get(pathOf(pod));
    const isDeleted = type === 'DELETED' || deletionTimestamp !== undefined;
    if (container && (isDeleted || annotations?.['stand-in/evict'])) {
      Object.assign(container, { isDeleted, eviction: EVICTED }).main.kill('SIGKILL');
      await container.exited;
    }
    if (isDeleted && type !== 'DELETED') await api.call('DELETE', `${pathOf(pod)}?gracePeriodSeconds=0`);
  }

  function serve(socket, url) {
    const [, action, namespace, name] = url.pathname.split('/');
    const container = containers.get(pathOf({ metadata: { namespace, name } }));
    const send = (stream, data) => socket.send(Buffer.concat([Buffer.of(stream), Buffer.from(data)]));
    const end = (status) => (send(3, JSON.stringify(status)), socket.close(1000));
    socket.on('error', () => undefined);
    if (!container)
      return end({ status: 'Failure', reason: 'InternalError', message: 'container not found' });
    send(1, '');
    if (action === 'attach') {
      socket.on('message', (message) => container.main.stdin.write(message.subarray(1)));
      return container.exited.then(() => end({ status: 'Success' }));
    }
    // As with a real runtime, the shell lives on if the connection is cut.
    const argv = ['-t', container.pid, '-m', '-p', '-w', setsid, '-c', ...url.searchParams.getAll('command')];
    const shell = pty.spawn(nsenter, argv, { env: container.env, encoding: null });
    let hasExited = false;
    shell.onData((bytes) => send(1, bytes));
    shell.onExit(({ exitCode, signal }) => {
      hasExited = true;
      const causes = [{ reason: 'ExitCode', message: String(signal ? 128 + signal : exitCode) }];
      end(
        signal || exitCode
          ? { status: 'Failure', reason: 'NonZeroExitCode', details: { causes } }
          : { status: 'Success' },
      );
    });
    socket.on('message', (message) => {
      if (hasExited) return;
      if (message[0] === 0) return shell.write(message.subarray(1));
      const { Width, Height } = JSON.parse(message.subarray(1));
      shell.resize(Width, Height);
    });
  }

  const server = createServer(tls).listen(0, '127.0.0.1');
  await once(server, 'listening');
  new WebSocketServer({ server }).on('connection', (socket, { url }) =>
    serve(socket, new URL(url, 'https://node')),
  );
  const status = {
    addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
    daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
  };
  await api.call('POST', '/api/v1/nodes', { metadata: { name: NODE }, status });
  void (async () => {
    for await (const { type, object } of api.watch('/api/v1/pods')) {
      if (type === 'ERROR') throw new Error(object.message);
      // A pod may be deleted at any moment, and then nothing is left to do for it.
      change(type, object).catch(
        (error) => /NotFound|being deleted/.test(error.message) || console.error(error),
      );
    }
    throw new Error('The node has lost its watch.');
  })();
}
