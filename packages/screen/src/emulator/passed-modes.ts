import type { Terminal } from '@xterm/headless';

export const [GRAPHEME_CLUSTERS, SCHEME_REPORTS, SIZE_REPORTS] = [2027, 2031, 2048];
/** The first are mouse encodings and alternate scrolling. */
export const PASSED_MODES = [1005, 1007, 1015, GRAPHEME_CLUSTERS, SCHEME_REPORTS, SIZE_REPORTS];
/** kitty's limit on its stack of keyboard flags. */
export const MAX_KEYBOARD_STACK = 8;

/** Input modes that xterm.js ignores, but that a viewer's own terminal may obey. */
export class PassedModes {
  readonly #modes = new Set<number>();
  #modifyOtherKeys = 0;
  /** kitty's keyboard flags. Each screen has a stack of its own. */
  #keyboard = { normal: [0], alternate: [0] };

  readonly #stack: () => number[];

  constructor(terminal: Pick<Terminal, 'parser' | 'buffer'>) {
    const on = (prefix: string, final: string, handle: (values: number[]) => void): void => {
      terminal.parser.registerCsiHandler({ prefix, final }, (params) => {
        handle(params.filter((value) => typeof value === 'number'));
        return false;
      });
    };
    const stack = (this.#stack = (): number[] => this.#keyboard[terminal.buffer.active.type]);
    on('?', 'h', (modes) => {
      for (const mode of modes) if (PASSED_MODES.includes(mode)) this.#modes.add(mode);
    });
    on('?', 'l', (modes) => {
      for (const mode of modes) this.#modes.delete(mode);
    });
    on('>', 'm', ([resource, level = 0]) => {
      // With no resource, xterm.js gives 0, and xterm resets them all.
      if (resource === 4 || !resource) this.#modifyOtherKeys = level;
    });
    on('>', 'u', ([flags = 0]) => {
      if (stack().push(flags) > MAX_KEYBOARD_STACK) stack().shift();
    });
    on('<', 'u', ([count]) => {
      stack().splice(-Math.max(count ?? 1, 1));
      if (stack().length === 0) stack().push(0);
    });
    on('=', 'u', ([flags = 0, how]) => {
      const old = stack().pop() ?? 0;
      stack().push(how === 2 ? old | flags : how === 3 ? old & ~flags : flags);
    });
    terminal.parser.registerEscHandler({ final: 'c' }, () => {
      this.#modes.clear();
      this.#modifyOtherKeys = 0;
      this.#keyboard = { normal: [0], alternate: [0] };
      return false;
    });
  }

  has(mode: number): boolean {
    return this.#modes.has(mode);
  }

  get keyModes(): { keyboardFlags: number; modifyOtherKeys: number } {
    // Only five flags exist.
    return { keyboardFlags: (this.#stack().at(-1) ?? 0) & 0b11111, modifyOtherKeys: this.#modifyOtherKeys };
  }

  /** The sequences that set the modes which both screens share. */
  paint(): string {
    const modes = PASSED_MODES.filter((mode) => this.#modes.has(mode)).map((mode) => `\x1b[?${mode}h`);
    return modes.join('') + (this.#modifyOtherKeys ? `\x1b[>4;${this.#modifyOtherKeys}m` : '');
  }

  paintKeyboard(screen: 'normal' | 'alternate'): string {
    const [base, ...pushed] = this.#keyboard[screen];
    return (base ? `\x1b[=${base}u` : '') + pushed.map((flags) => `\x1b[>${flags}u`).join('');
  }
}
