export { isAlive } from './is-alive.js';
export { checkDuration, checkPoolLimits, DEFAULT_ACQUIRE_TIMEOUT_MS } from './limits.js';
