export { openRelay } from './node/relay.js';
export { GuestLink, terminalOf, type GuestListener } from './node/guest-link.js';
export { openFarRelay } from './node/far-relay.js';
export { openSocket, socketTransport } from './node/socket.js';
export { freeName, MAX_SESSION_ID_CHARACTERS } from '@termyard/sessiond-protocol';
export { projectWorkspaceFor } from './workspace.js';
export { numberedLines } from './numbered-lines.js';
export { lendTerminal } from './lending.js';
