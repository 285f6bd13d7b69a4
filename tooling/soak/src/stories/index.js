import { commands } from './commands.js';
import { follow } from './follow.js';
import { library } from './library.js';
import { typing } from './typing.js';
import { viewing } from './viewing.js';

/** Each takes a `Stage`, and throws if the product breaks a promise. */
export const stories = { commands, viewing, follow, typing, library };
