// Types for a model or a script, which hand over text and keys in one instant. Programs take what arrives in one read
// for a paste: Codex puts such an Enter into its text, and a REPL indents each pasted line again.
import { setTimeout as delay } from 'node:timers/promises';
import { keyBytes } from '@termyard/screen/internal';
import type { DaemonTerminal } from './terminal.js';

const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];
/** Text with other controls in it is keystrokes, such as a script for vim. It could also end a paste early. */
const KEYSTROKES = /[\x00-\x08\x0b-\x1f\x7f]/;

/** How long text may take to show, and the pause after it. Codex counts all as pasted until 120 ms have passed. */
const FULL_INTERFACE = { showMs: 1000, pauseMs: 250 };
const LINE_EDITOR = { showMs: 100, pauseMs: 10 };
const LOOK_MS = 10;
/** Escape and a key that follows at once are read as Alt and that key. */
const AFTER_ESCAPE_MS = 120;
const BETWEEN_KEYS_MS = 5;

/**
 * Pastes text of several lines where the program has asked for that, and presses each key once the program has had
 * what came before. `mayGoOn` is asked before each key. Call it when the screen is current.
 */
export async function typePaced(
  terminal: DaemonTerminal,
  text: Buffer,
  keys: readonly string[],
  mayGoOn: () => boolean,
): Promise<void> {
  const shown = async (): Promise<string> => terminal.read((screen) => screen.text(), { kind: 'text' });
  const { bracketedPaste } = terminal.screen.use().modes;
  const paste = bracketedPaste ? asPaste(text) : undefined;
  const presses = paste?.endsLine ? ['Enter', ...keys] : keys;

  if (text.length > 0) {
    const { foreground, waiting } = terminal.inspect();
    const editsLine = !bracketedPaste || foreground === undefined || (waiting && waiting.asks !== 'keys');
    const { showMs, pauseMs } = editsLine ? LINE_EDITOR : FULL_INTERFACE;
    const before = terminal.screen.use().text();
    terminal.write(paste?.bytes ?? text);
    if (presses.length === 0) return;
    const deadline = performance.now() + showMs;
    do await delay(LOOK_MS);
    while (mayGoOn() && (await shown()) === before && performance.now() < deadline);
    await delay(pauseMs);
  }
  for (const [index, key] of presses.entries()) {
    const bytes = await terminal.read(({ modes }) => keyBytes(key, modes));
    if (!mayGoOn()) return;
    terminal.write(Buffer.from(bytes));
    if (index < presses.length - 1) await delay(bytes === '\x1b' ? AFTER_ESCAPE_MS : BETWEEN_KEYS_MS);
  }
}

/** A newline at the very end stays a key, so that it enters the text as it does after a single line. */
function asPaste(text: Buffer): { bytes: Buffer; endsLine: boolean } | undefined {
  const whole = text.toString('latin1').replaceAll('\r\n', '\n');
  const endsLine = whole.endsWith('\n');
  const body = endsLine ? whole.slice(0, -1) : whole;
  if (!body.includes('\n') || KEYSTROKES.test(body)) return undefined;
  return { bytes: Buffer.from(PASTE_START + body.replaceAll('\n', '\r') + PASTE_END, 'latin1'), endsLine };
}
