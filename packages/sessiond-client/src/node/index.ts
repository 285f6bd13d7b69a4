export { commandTransport } from './command-transport.js';
export { connect, type ConnectOptions } from './connect.js';
export type { DaemonOptions } from './reach-daemon.js';
