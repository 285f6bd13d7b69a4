import type { Terminal } from '@xterm/xterm';

/** As much as the daemon keeps, and so as much as an attachment begins with. */
const DAEMON_LINES = 2000;

/** How a terminal's scrollback compares with all that was printed. */
export class Scrollback {
  /** It has lines that a new attachment would not bring back. */
  exceedsDaemon = $state(false);
  /** It does not go back to the beginning. */
  isCut = $state(false);
  isAtTop = $state(false);
  readonly #terminal: Terminal;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    terminal.onWriteParsed(() => this.#look());
    terminal.onRender(() => this.#look());
  }

  /** Call once a snapshot has been drawn on the empty terminal. */
  begin(): void {
    // The screen's rows count, because a terminal that has grown has taken them from its scrollback.
    this.isCut = this.#terminal.buffer.normal.length >= DAEMON_LINES;
    this.#look();
  }

  #look(): void {
    const { buffer, options } = this.#terminal;
    const lines = buffer.normal.baseY;
    this.exceedsDaemon = lines > DAEMON_LINES;
    // With no lines at all it has been cleared.
    this.isCut = lines > 0 && (this.isCut || lines >= (options.scrollback ?? 0));
    this.isAtTop = buffer.active.type === 'normal' && buffer.active.viewportY === 0;
  }
}
