// An agent whose terminal is in the daemon. Watch it with `termyard attach counter --watch`, or take over with `--take`.
import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';

const count = Number(process.argv[2] ?? 60);
const manager = new TerminalManager({ adapter: new SessiondAdapter(connect), poolSize: 1 });
try {
  const session = await manager.spawnTerminal({ id: 'counter', type: 'worker' });
  console.log(`Working in ${manager.getSession(session).terminal.id}`);
  for (let step = 1; step <= count; step++) {
    // While a person has the terminal, this waits for them to hand it back.
    console.log(await manager.executeCommand(session, `echo "Step ${step}"; sleep 1`));
  }
} finally {
  await manager.shutdown();
}
