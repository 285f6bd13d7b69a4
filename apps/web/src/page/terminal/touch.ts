import type { Terminal } from '@xterm/xterm';

/** xterm.js 6.0 does not scroll its scrollback under a finger. */
export function scrollByTouch(terminal: Terminal, element: HTMLElement): void {
  let lastY = 0;
  element.addEventListener('pointerdown', ({ clientY }) => (lastY = clientY));
  element.addEventListener('pointermove', ({ clientY, pointerId, pointerType }) => {
    if (pointerType !== 'touch' || !terminal.element) return;
    // The row that was touched is redrawn as it scrolls, and would take the events with it.
    terminal.element.setPointerCapture(pointerId);
    const rowHeight = terminal.element.offsetHeight / terminal.rows;
    const lines = Math.trunc((lastY - clientY) / rowHeight);
    lastY -= lines * rowHeight;
    // A session that is taller than its pane scrolls in the pane first.
    const before = element.scrollTop;
    element.scrollTop += lines * rowHeight;
    if (element.scrollTop === before) terminal.scrollLines(lines);
  });
}
