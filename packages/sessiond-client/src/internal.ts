export { daemonPaths, type DaemonPaths } from './node/paths.js';
export { openRelay } from './node/relay.js';
export { openSocket } from './node/socket.js';
