export { homeEnv, temporaryDirectory } from './home.js';
export { isRunning, openDescriptors, seesProc } from './processes.js';
export { findProgram, needs } from './programs.js';
