export { runDaemon, type RunDaemonOptions } from './run-daemon.js';
