export { openRelay } from './node/relay.js';
export { openSocket } from './node/socket.js';
export { freeName } from '@termyard/sessiond-protocol';
export { projectWorkspaceFor } from './workspace.js';
