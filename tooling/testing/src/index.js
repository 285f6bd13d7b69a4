export { homeEnv, temporaryDirectory, UNTIL_GO } from './home.js';
export { isRunning, openDescriptors, seesProc, toPid } from './processes.js';
export { findProgram, needs } from './programs.js';
