import type { Emulator, Size } from '../emulator/emulator.js';
import type { SequenceKind } from '../stream/sequence.js';
import { colorRequests, type Colors } from './colors.js';
import { deviceAttributes, kittyGraphics, pixelSize, sixelLimits, sizeReport } from './features.js';
import type { TerminalFeatures } from './features.js';
import { modeReport, settingReport } from './settings.js';

export interface QueryContext extends Size {
  colors: Colors;
  features: TerminalFeatures;
  /** Whether anything listens to what programs report of their own state. */
  hearsStatus: boolean;
}

/** An answer that has to wait until the emulator has seen the output before the query. */
export type FromEmulator = (emulator: Emulator) => string;

export interface Query {
  /** An empty answer is what a terminal without the feature gives. */
  answer: (context: QueryContext) => string | FromEmulator;
  /** The part of the sequence that was no question, and that viewers still need. */
  rest?: string;
}

type Answer = (context: QueryContext, body: string) => string | FromEmulator;

const ST = '\x1b\\';
const silence: Answer = () => '';

/** Whatever a viewer's terminal might answer is listed, even if we do not, so that no viewer ever does. */
const answers: Record<SequenceKind, [RegExp, Answer][]> = {
  CSI: [
    // Device attributes, as xterm.js gives them.
    [/^0*(;[\d;]*)?c$/, deviceAttributes],
    [/^>0*(;[\d;]*)?c$/, () => '\x1b[>0;276;0c'],
    [/^>0*q$/, () => `\x1bP>|Termyard${ST}`],
    [/^0*5(;[\d;]*)?n$/, () => '\x1b[0n'],
    [/^\??0*6(;[\d;]*)?n$/, (_, body) => (emulator) => cursorPosition(emulator, body)],
    [/^\?996n$/, schemeReport],
    [/^\??[\d;]*\$p$/, (_, body) => (emulator) => modeReport(emulator, body)],
    [/^\?u$/, keyboardFlags],
    [/^1[46](;[\d;]*)?t$/, pixelSize],
    [/^\?[12];[14](;[\d;]*)?S$/, sixelLimits],
    [/^1[89]t$/, ({ cols, rows }, body) => `\x1b[${body.charAt(1)};${rows};${cols}t`],
    // The window's position, the screen's size and titles. A title's report would let output type into the shell.
    [/^(1[135]|2[01])(;[\d;]*)?t$/, silence],
    // Other status reports, the unit's id, key modifiers, graphics settings, checksums and the locator.
    [/^(\?[\d;]*[nmS]|=0*c|[01]?x|\d*\$[uw]|[\d;]*\*y|\d*'\|)$/, silence],
  ],
  DCS: [
    [/^\$q/, (_, body) => (emulator) => settingReport(emulator, body)],
    [/^\+q/, () => `\x1bP0+r${ST}`],
  ],
  OSC: [
    // Claude Code reports its state only to a terminal that says this back.
    [/^7501;\?$/, ({ hearsStatus }) => (hearsStatus ? `\x1b]7501;?${ST}` : '')],
    // The clipboard, the colours and fonts that are not kept here, and what kitty's notifications can do.
    [/^(5|1[3-9]|2[12]|5[02]);(.*[;=])?\?$|^4;-\d;\?$|^1337;ReportCellSize$|^99;([^;]*:)?p=\?/, silence],
  ],
  APC: [[/^G([^;]*,)?a=q/, kittyGraphics]],
  ESC: [[/^Z$/, deviceAttributes]],
};

export function findQuery(kind: SequenceKind, body: string, endsWithBell: boolean): Query | undefined {
  // Modes are by far the commonest of what comes here.
  if (kind === 'CSI' && /[hl]$/.test(body) && !body.includes('2048')) return undefined;
  const found = answers[kind].find(([pattern]) => pattern.test(body));
  if (found) return { answer: (context) => found[1](context, body) };
  // Turning size reports on asks for the first.
  if (kind === 'CSI' && /^\?([\d;]*;)?2048(;[\d;]*)?h$/.test(body))
    return { answer: sizeReport, rest: `\x1b[${body}` };
  return kind === 'OSC' ? colorQuery(body, endsWithBell ? '\x07' : ST) : undefined;
}

/** One OSC can ask for some colours and set others. */
function colorQuery(body: string, terminator: string): Query | undefined {
  const requests = colorRequests(body);
  const asked = requests.filter(([, spec]) => spec === '?');
  if (asked.length === 0) return undefined;
  const osc = (slot: string, value: string): string => `\x1b]${slot};${value}${terminator}`;
  return {
    answer: ({ colors }) => asked.map(([slot]) => osc(slot, colors.get(slot))).join(''),
    rest: requests.map(([slot, spec]) => (spec === '?' ? '' : osc(slot, spec))).join(''),
  };
}

/** Unlike xterm.js, and like xterm: never past the last column, and from the margin in origin mode. */
function cursorPosition({ core, terminal }: Emulator, body: string): string {
  const { x, y, scrollTop } = core.buffers.active;
  const row = y - (terminal.modes.originMode ? scrollTop : 0);
  return `\x1b[${body.startsWith('?') ? '?' : ''}${row + 1};${Math.min(x + 1, terminal.cols)}R`;
}

export function schemeReport({ colors }: QueryContext): string {
  return `\x1b[?997;${colors.isDark ? 1 : 2}n`;
}

function keyboardFlags({ features }: QueryContext): string | FromEmulator {
  return features.kittyKeyboard ? ({ passed }) => `\x1b[?${passed.keyModes.keyboardFlags}u` : '';
}
