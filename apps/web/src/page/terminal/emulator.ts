import { modernKeys, useCurrentWidths } from '@termyard/screen/internal';
import { WebLinksAddon } from '@xterm/addon-web-links';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { isMac, keysOf, shortcutFor } from '../state/shortcuts.js';
import { scrollByTouch } from './touch.js';

export const FONT = '"JetBrains Mono Variable"';
const SCROLLBACK_LINES = 10_000;

// Tab belongs to the shell, so a screen reader must say how to leave.
Terminal.strings.promptLabel = `Terminal input. ${keysOf('sidebar')} leaves it.`;

/** An xterm.js terminal in `element`. It has no clipboard addon, so output can neither read nor set the clipboard. */
export function openEmulator(element: HTMLElement): Terminal {
  const links = {
    activate: (_: MouseEvent, target: string) => openLink(target),
    // The text of an OSC 8 link can say anything, so show where it leads.
    hover: (_: MouseEvent, target: string) => element.setAttribute('title', target),
    leave: () => element.removeAttribute('title'),
  };
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: `${FONT}, ui-monospace, Menlo, "DejaVu Sans Mono", monospace`,
    linkHandler: links,
    macOptionClickForcesSelection: true,
    scrollback: SCROLLBACK_LINES,
  });
  useCurrentWidths(terminal);
  terminal.loadAddon(new WebLinksAddon(links.activate, links));
  const isPlainKey = modernKeys(terminal, { optionTypes: isMac });
  terminal.attachCustomKeyEventHandler((event) => isForTerminal(event) && isPlainKey(event));
  terminal.open(element);
  // xterm.js has taken the text by then. The browser would also put it in the hidden field, where a large one takes seconds.
  terminal.textarea?.addEventListener('paste', (event) => event.preventDefault());
  scrollByTouch(terminal, element);
  if (hasFastWebgl()) drawWithWebgl(terminal);
  return terminal;
}

function openLink(target: string): void {
  if (/^https?:\/\//i.test(target)) window.open(target, '_blank', 'noopener,noreferrer');
}

/** Makes Ctrl+Shift+C copy, which browsers keep for their developer tools. A Mac has Cmd+C. */
export function copyOnShortcut(event: KeyboardEvent): void {
  if (isMac || !event.ctrlKey || !event.shiftKey || event.code !== 'KeyC' || event.type !== 'keydown') return;
  event.preventDefault();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is missing on plain http
  document.execCommand('copy');
}

function isForTerminal(event: KeyboardEvent): boolean {
  if (shortcutFor(event)) return false;
  if (isMac || !event.ctrlKey || !event.shiftKey) return true;
  copyOnShortcut(event);
  // The browser turns Ctrl+Shift+V into a paste event.
  return event.code !== 'KeyC' && event.code !== 'KeyV';
}

let fastWebgl: boolean | undefined;

/** WebGL in software is slower than the DOM renderer. */
function hasFastWebgl(): boolean {
  if (fastWebgl === undefined) {
    const probe = document.createElement('canvas').getContext('webgl2');
    const driver = probe?.getExtension('WEBGL_debug_renderer_info');
    const renderer = driver ? String(probe?.getParameter(driver.UNMASKED_RENDERER_WEBGL)) : '';
    fastWebgl = probe !== null && !/SwiftShader|llvmpipe|Basic Render/i.test(renderer);
    probe?.getExtension('WEBGL_lose_context')?.loseContext();
  }
  return fastWebgl;
}

/** Without the addon, xterm.js draws with the DOM. */
function drawWithWebgl(terminal: Terminal): void {
  try {
    const addon = new WebglAddon();
    addon.onContextLoss(() => addon.dispose());
    terminal.loadAddon(addon);
  } catch {
    fastWebgl = false;
  }
}
