// Three agents, each in a pod of its own: node agents.js [KUBECONFIG]
// It makes pods in the namespace of the current context. docs/kubernetes.md says how to set one up.
import { KubernetesAdapter } from '@termyard/adapter-kubernetes';
import { TerminalManager } from '@termyard/manager';

const adapter = new KubernetesAdapter({ image: 'debian:stable-slim', kubeconfig: process.argv[2] });
// A node's first pod waits for the image.
const manager = new TerminalManager({ adapter, poolSize: 3, acquireTimeout: 300_000 });

try {
  await Promise.all(
    ['agent-1', 'agent-2', 'agent-3'].map(async (id) => {
      const session = await manager.spawnTerminal({ id, type: 'worker' });
      await manager.executeCommand(session, `echo ${id} >>/tmp/visitors`);
      const { where, output } = await manager.runCommand(
        session,
        'echo "I am $(cat /tmp/visitors), alone here"',
      );
      console.log(`${where}: ${output.trim()}`);
    }),
  );
} finally {
  await manager.shutdown();
}
