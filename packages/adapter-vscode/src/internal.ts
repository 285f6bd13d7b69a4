export { TabView, type TabListener } from './tab/tab-view.js';
export { checkTrust, editorVariablesRemoved, workspaceDirectory } from './workspace.js';
