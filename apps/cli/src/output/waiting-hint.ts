import type { Asks } from '@termyard/core';
import { shellQuote } from '@termyard/core/adapter';
import { say } from './print.js';

/** Long enough for the question itself to be printed first, and for a program that only listens for a moment. */
const SAY_AFTER_MS = { line: 600, secret: 600, keys: 3000 };

/** Says once that a command waits for the session's keyboard, which the one in front of this process is not. */
export function waitingHint(sessionId: string): (waiting: boolean, asks?: Asks) => void {
  const id = /^[\w.:-]+$/.test(sessionId) ? sessionId : shellQuote(sessionId);
  let timer: NodeJS.Timeout | undefined;
  let wasSaid = false;
  return (waiting, asks = 'line') => {
    clearTimeout(timer);
    if (!waiting || wasSaid) return;
    timer = setTimeout(() => {
      wasSaid = true;
      // The question has no line end of its own.
      if (process.stderr.isTTY) process.stderr.write('\n');
      // A password on a command line would show in the shell's history.
      const send = asks === 'line' ? ` or \`termyard send ${id} TEXT --key Enter\`` : '';
      say(
        `The command waits for input. Answer from another terminal with \`termyard attach ${id} --take\`${send}. Ctrl-C ends it.`,
      );
    }, SAY_AFTER_MS[asks]).unref();
  };
}
