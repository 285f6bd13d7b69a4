import xterm from '@xterm/headless';
import { useCurrentWidths } from '../../src/internal.js';

/** A stock xterm.js, set up as the web page sets it up. */
export class Viewer {
  title = '';
  /** What it would have typed into the program. */
  sent = '';

  constructor({ cols, rows, scrollback = 2000 }) {
    const windowOptions = { pushTitle: true, popTitle: true };
    this.terminal = new xterm.Terminal({
      cols,
      rows,
      scrollback,
      windowOptions,
      allowProposedApi: true,
      logLevel: 'off',
    });
    useCurrentWidths(this.terminal);
    this.terminal.onTitleChange((title) => (this.title = title));
    this.terminal.onData((data) => (this.sent += data));
  }

  write(...pieces) {
    for (const piece of pieces) this.terminal._core.writeSync(piece);
    return this;
  }

  lines() {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: buffer.length }, (_, y) => buffer.getLine(y).translateToString(true));
  }

  /** All that can be seen, or that decides what later output and input do. */
  state({ scrollback = true } = {}) {
    const { buffer, modes, options, _core: core } = this.terminal;
    const { active } = core.buffers;
    return {
      normal: this.#rows(buffer.normal, scrollback ? 0 : buffer.normal.baseY),
      alternate: buffer.active.type === 'alternate' && this.#rows(buffer.alternate, 0),
      cursor: [active.x, active.y],
      region: [active.scrollTop, active.scrollBottom],
      pen: this.#look(core._inputHandler._curAttrData),
      modes: { ...modes, ...core.coreService.decPrivateModes },
      other: [
        core.coreService.isCursorHidden,
        core.coreMouseService.activeEncoding,
        options.convertEol,
        options.cursorBlink,
      ],
      title: this.title,
      sent: this.sent,
    };
  }

  #rows(buffer, first) {
    const cell = buffer.getNullCell();
    return Array.from({ length: buffer.length - first }, (_, y) => {
      const line = buffer.getLine(first + y);
      let text = line.isWrapped && y > 0 ? '↪' : '';
      let previous = '';
      for (let x = 0; x < this.terminal.cols; x += cell.getWidth() || 1) {
        line.getCell(x, cell);
        // An empty cell shows only its background.
        const look = cell.getChars() ? this.#look(cell) : background(cell);
        text += (look === previous ? '' : `‹${look}›`) + (cell.getChars() || ' ');
        previous = look;
      }
      return text;
    });
  }

  #look(cell) {
    if (cell.isAttributeDefault()) return '';
    const link =
      cell.hasExtendedAttrs() && this.terminal._core._oscLinkService.getLinkData(cell.extended.urlId);
    return [
      ...FLAGS.filter((flag) => cell[`is${flag}`]()),
      cell.isFgDefault() ? '' : `fg${cell.getFgColorMode() >> 24}:${cell.getFgColor()}`,
      background(cell),
      link ? `${link.id}@${link.uri}` : '',
      !link && cell.isUnderline()
        ? `underline${cell.getUnderlineStyle() || 1}:${cell.getUnderlineColor()}`
        : '',
    ]
      .filter(Boolean)
      .join();
  }
}

const FLAGS = 'Bold Dim Italic Blink Inverse Invisible Strikethrough Overline Protected'.split(' ');

function background(cell) {
  return cell.isBgDefault() ? '' : `bg${cell.getBgColorMode() >> 24}:${cell.getBgColor()}`;
}
