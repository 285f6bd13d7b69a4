// A program that uses the built package, and reports on one line what it started and what is left of that.
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { TerminalManager } from '@termyard/manager';

const openDescriptors = () => readdirSync('/dev/fd').length;

async function work() {
  const manager = new TerminalManager({ poolSize: 3, shell: 'bash' });
  const pids = [];
  for (const id of ['one', 'two']) {
    const session = await manager.spawnTerminal({ id, type: 'worker' });
    await manager.executeCommand(session, 'sleep 600 &');
    pids.push(...(await manager.executeCommand(session, 'echo $$ $!')).split(' ').map(Number));
    if (id === 'one') await manager.terminateTerminal(session);
    else await manager.startCommand(session, 'sleep 600');
  }
  return { manager, pids };
}

if (process.argv[2] === 'stay') {
  console.log(JSON.stringify((await work()).pids));
  process.stdin.resume();
} else {
  // Node keeps some descriptors for good from its first child and first write on.
  await (await work()).manager.shutdown();
  const before = openDescriptors();
  const { manager, pids } = await work();
  await manager.shutdown();
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout');
  const left = { descriptors: openDescriptors() - before, files: readdirSync(tmpdir()), timers };
  console.log(JSON.stringify({ pids, left }));
}
