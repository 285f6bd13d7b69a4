import type { OutputOptions } from '@termyard/sessiond-client';
import { cutMark } from '@termyard/core/adapter';
import { print } from './print.js';

/** How long a line may stay unfinished before it is shown. What is written to a pipe cannot be taken back. */
const SHOW_AFTER_MS = { terminal: 50, pipe: 500 };
const ERASE_LINE = '\r\x1b[K';

/**
 * Prints a command's text as it comes, with the line that is still being drawn. A terminal sees that line change. A
 * pipe gets it early only while it grows, as a row of dots does; of a progress bar it gets the last state.
 */
export function liveOutput(): OutputOptions {
  let unfinished = '';
  let shown = '';
  let wasRedrawn = false;
  let timer: NodeJS.Timeout | undefined;

  const canErase = (): boolean => process.stdout.isTTY && shown.length < process.stdout.columns;
  /** What turns the shown line into `text`. */
  const change = (text: string): string =>
    text.startsWith(shown) ? text.slice(shown.length) : (canErase() ? ERASE_LINE : '\n') + text;

  function showUnfinished(): void {
    timer = undefined;
    if (unfinished === shown || (wasRedrawn && !canErase())) return;
    print(change(unfinished));
    shown = unfinished;
  }

  return {
    flowControl: 'manual',
    onOutput(text, done) {
      // A very long line settles in pieces, which may be shorter than what was shown of it.
      const wasShown = shown.startsWith(text);
      print(wasShown ? '' : change(text), done);
      unfinished = shown = wasShown ? shown.slice(text.length) : '';
      wasRedrawn = false;
      clearTimeout(timer);
      timer = undefined;
    },
    onUnfinished(line) {
      wasRedrawn ||= !line.startsWith(unfinished);
      unfinished = line;
      if (line === shown) return;
      timer ??= setTimeout(showUnfinished, SHOW_AFTER_MS[process.stdout.isTTY ? 'terminal' : 'pipe']).unref();
    },
    onSkipped: (bytes) => print(cutMark(bytes)),
  };
}
