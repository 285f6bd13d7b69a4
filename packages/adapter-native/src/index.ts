export { NativeAdapter } from './native-adapter.js';
