import { close } from './close.js';
import { enter } from './enter.js';
import { history } from './history.js';
import { interrupt } from './interrupt.js';
import { list } from './list.js';
import { read } from './read.js';
import { run } from './run.js';
import { screen } from './screen.js';
import { send } from './send.js';
import { wait } from './wait.js';

export const tools = [run, wait, send, read, screen, interrupt, close, list, history, enter];
