export { type McpOptions, serveMcp } from './serve.js';
