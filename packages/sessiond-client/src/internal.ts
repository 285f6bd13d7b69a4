export { openRelay } from './node/relay.js';
export { openSocket } from './node/socket.js';
