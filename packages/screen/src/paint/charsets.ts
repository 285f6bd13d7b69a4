import { Emulator } from '../emulator/emulator.js';
import type { Charset, Core } from '../emulator/internals.js';

let names: Map<Charset, string> | undefined;

/** xterm.js keeps a set's table and not its name, so the names are learnt by trying each once. */
function nameOf(charset: Charset): string {
  if (!charset) return 'B';
  if (!names) {
    const { core, terminal } = new Emulator({ cols: 2, rows: 1 }, 0);
    names = new Map();
    for (const name of '0A4C5RQKYE6ZH7=') {
      core._inputHandler.parse(`\x1b(${name}`);
      names.set(core._charsetService.charset, name);
    }
    terminal.dispose();
  }
  return names.get(charset) ?? 'B';
}

/** Runs `sequence` while `charset` is in use, on a terminal that is otherwise in ASCII. */
export function withCharset(charset: Charset, sequence: string): string {
  return charset ? `\x1b(${nameOf(charset)}${sequence}\x1b(B` : sequence;
}

export function paintCharsets({ _charsetService: { charset, glevel, _charsets: sets } }: Core): string {
  const chosen = Array.from('()*+', (slot, level) => {
    const set = level === glevel ? charset : sets[level];
    return set ? `\x1b${slot}${nameOf(set)}` : '';
  });
  return chosen.join('') + (['', '\x0e', '\x1bn', '\x1bo'][glevel] ?? '');
}
