export { openRelay } from './node/relay.js';
export { GuestLink, terminalOf, type GuestListener } from './node/guest-link.js';
export { openSocket } from './node/socket.js';
export { freeName, MAX_SESSION_ID_CHARACTERS } from '@termyard/sessiond-protocol';
export { projectWorkspaceFor } from './workspace.js';
export { numberedLines } from './numbered-lines.js';
export { lendTerminal } from './lending.js';
