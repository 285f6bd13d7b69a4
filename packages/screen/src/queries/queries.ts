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
  /** Brings the emulator up to date, so only the queries that depend on it pay for that. */
  emulator(): Emulator;
}

export interface Query {
  /** An empty answer is what a terminal without the feature gives. */
  answer: (context: QueryContext) => string;
  /** The part of the sequence that was no question, and that viewers still need. */
  rest?: string;
}

type Answer = (context: QueryContext, body: string) => string;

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
    [/^\??0*6(;[\d;]*)?n$/, cursorPosition],
    [/^\?996n$/, schemeReport],
    [/^\??[\d;]*\$p$/, (context, body) => modeReport(context.emulator(), body)],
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
    [/^\$q/, (context, body) => settingReport(context.emulator(), body)],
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
function cursorPosition(context: QueryContext, body: string): string {
  const { core, terminal } = context.emulator();
  const { x, y, scrollTop } = core.buffers.active;
  const row = y - (terminal.modes.originMode ? scrollTop : 0);
  return `\x1b[${body.startsWith('?') ? '?' : ''}${row + 1};${Math.min(x + 1, context.cols)}R`;
}

export function schemeReport({ colors }: QueryContext): string {
  return `\x1b[?997;${colors.isDark ? 1 : 2}n`;
}

function keyboardFlags(context: QueryContext): string {
  return context.features.kittyKeyboard ? `\x1b[?${context.emulator().passed.keyModes.keyboardFlags}u` : '';
}
