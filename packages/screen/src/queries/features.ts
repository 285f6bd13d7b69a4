import type { Size } from '../emulator/emulator.js';
import type { ScreenColors } from './colors.js';

/** What a viewer's terminal can do beyond xterm.js. */
export interface TerminalFeatures {
  kittyKeyboard?: boolean | undefined;
  kittyGraphics?: boolean | undefined;
  sixel?: boolean | undefined;
  /** In pixels. */
  cell?: { width: number; height: number } | undefined;
}

/** The terminal that programs are told of. */
export interface TerminalProfile {
  colors?: ScreenColors | undefined;
  features?: TerminalFeatures | undefined;
}

interface Described extends Size {
  features: TerminalFeatures;
}

/** What every sixel terminal has at least. */
const SIXEL_COLORS = 256;

export function deviceAttributes({ features }: Described): string {
  return `\x1b[?1;2${features.sixel ? ';4' : ''}c`;
}

/** `14t` asks for the size of all the text, and `16t` for that of one cell. */
export function pixelSize({ features: { cell }, cols, rows }: Described, body: string): string {
  if (!cell) return '';
  return body.startsWith('16')
    ? `\x1b[6;${cell.height};${cell.width}t`
    : `\x1b[4;${rows * cell.height};${cols * cell.width}t`;
}

/** What mode 2048 reports. 0 pixels means that they are not known. */
export function sizeReport({ features: { cell }, cols, rows }: Described): string {
  return `\x1b[48;${rows};${cols};${rows * (cell?.height ?? 0)};${cols * (cell?.width ?? 0)}t`;
}

/** XTSMGRAPHICS: `?1;…S` asks for the number of colours, and `?2;…S` for the largest image. */
export function sixelLimits({ features: { sixel, cell }, cols, rows }: Described, body: string): string {
  if (!sixel) return '';
  if (body.startsWith('?1')) return `\x1b[?1;0;${SIXEL_COLORS}S`;
  return cell ? `\x1b[?2;0;${cols * cell.width};${rows * cell.height}S` : '\x1b[?2;3;0S';
}

/** An image must come in the output itself, since the viewer may be on another machine than a file or shared memory. */
export function kittyGraphics({ features }: Described, body: string): string {
  const [keys = ''] = body.slice(1).split(';', 1);
  const valueOf = (key: string): string | undefined =>
    new RegExp(`(?:^|,)${key}=(\\w{1,10})(?:,|$)`).exec(keys)?.[1];
  const [id, isDirect] = [Number(valueOf('i')), (valueOf('t') ?? 'd') === 'd'];
  const isQuiet = Number(valueOf('q')) >= (isDirect ? 1 : 2);
  if (!features.kittyGraphics || !id || isQuiet) return '';
  return `\x1b_Gi=${id};${isDirect ? 'OK' : 'ENOTSUPPORTED:only direct transmission'}\x1b\\`;
}
