export { RemoteAdapter, type RemoteConfig } from './remote-adapter.js';
