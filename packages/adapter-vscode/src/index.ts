export { VSCodeAdapter, type VSCodeAdapterConfig } from './adapter/vscode-adapter.js';
export { initializeTerminalBridge } from './bridge/bridge.js';
export { createCapturedTerminal, type CapturedTerminal } from './bridge/captured-terminal.js';
export { executeTerminalCommand } from './bridge/execute.js';
export { getTerminalById } from './tab/registry.js';
