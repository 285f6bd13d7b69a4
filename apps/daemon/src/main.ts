import { messageOf } from '@termyard/core/internal';
import { runDaemon } from './run-daemon.js';

runDaemon({ command: [process.execPath, ...process.execArgv, import.meta.filename] }).then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(messageOf(error));
    process.exit(1);
  },
);
