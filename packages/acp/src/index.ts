export type { TerminalConnection } from './agent/connection.js';
export { createTerminal } from './agent/create-terminal.js';
export { TerminalHandle } from './agent/terminal-handle.js';
export type { TerminalClientApp } from './host/register.js';
export { TerminalHost, type TerminalHostOptions } from './host/terminal-host.js';
export type { TerminalView } from './host/transcript.js';
export type * from './protocol.js';
