import { commands } from './commands.js';
import { flood } from './flood.js';
import { keys } from './keys.js';
import { pool } from './pool.js';
import { question } from './question.js';

/** Stories that go on for as long as `stage.isRough()`, while the daemon and the keeper are killed under them. */
export const ordeals = { commands, flood, question, keys, pool };
