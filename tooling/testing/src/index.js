export { homeEnv, temporaryDirectory } from './home.js';
export { isRunning, openDescriptors, seesProc, toPid } from './processes.js';
export { findProgram, needs } from './programs.js';
