import type { Terminal } from '@xterm/xterm';

/** xterm.js 6.0 scrolls nothing under a finger. */
export function scrollByTouch(terminal: Terminal, element: HTMLElement): void {
  let lastY = 0;
  element.addEventListener('pointerdown', ({ clientY }) => (lastY = clientY));
  element.addEventListener('pointermove', ({ clientX, clientY, pointerId, pointerType }) => {
    const screen = terminal.element;
    if (pointerType !== 'touch' || !screen) return;
    // In a grid that scrolls, the drag is the browser's.
    if (getComputedStyle(screen).touchAction === 'auto') return;
    // The row that was touched is redrawn as it scrolls, and would take the events with it.
    screen.setPointerCapture(pointerId);
    const rowHeight = screen.offsetHeight / terminal.rows;
    const lines = Math.trunc((lastY - clientY) / rowHeight);
    lastY -= lines * rowHeight;
    // A session that is taller than its pane scrolls in the pane first.
    const before = element.scrollTop;
    element.scrollTop += lines * rowHeight;
    if (element.scrollTop !== before) return;
    if (terminal.buffer.active.type === 'normal') return terminal.scrollLines(lines);
    // A full-screen program gets what a wheel would send: arrow keys, or mouse reports if it has asked for those.
    const notch = { deltaY: Math.sign(lines), deltaMode: WheelEvent.DOM_DELTA_LINE, clientX, clientY };
    for (let line = 0; line < Math.abs(lines); line++) screen.dispatchEvent(new WheelEvent('wheel', notch));
  });
}
