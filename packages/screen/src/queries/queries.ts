import type { Emulator, Size } from '../emulator/emulator.js';
import type { SequenceKind } from '../stream/sequence.js';
import { colorRequests, type Colors } from './colors.js';

export interface QueryContext extends Size {
  colors: Colors;
  /** Whether anything listens to what programs report of their own state. */
  hearsStatus: boolean;
  /** Brings the emulator up to date, so only the queries that depend on it pay for that. */
  emulator(): Emulator;
}

export interface Query {
  /** An empty answer is what a terminal without the feature gives. */
  answer(context: QueryContext): string;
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
    [/^0*(;[\d;]*)?c$/, () => '\x1b[?1;2c'],
    [/^>0*(;[\d;]*)?c$/, () => '\x1b[>0;276;0c'],
    [/^>0*q$/, () => `\x1bP>|Termyard${ST}`],
    [/^0*5(;[\d;]*)?n$/, () => '\x1b[0n'],
    [/^\??0*6(;[\d;]*)?n$/, cursorPosition],
    [/^\?996n$/, ({ colors }) => `\x1b[?997;${isDark(colors.get('11')) ? 1 : 2}n`],
    [/^\??[\d;]*\$p$/, (context, body) => context.emulator().ask(`\x1b[${body}`)],
    [/^1[89]t$/, ({ cols, rows }, body) => `\x1b[${body.charAt(1)};${rows};${cols}t`],
    // Window position, pixel sizes and titles. A title's report would let output type into the shell.
    [/^(1[13-6]|2[01])(;[\d;]*)?t$/, silence],
    // Other status reports, the unit's id, keyboard protocols, graphics limits, checksums and the locator.
    [/^(\?[\d;]*[nmS]|=0*c|\?u|[01]?x|\d*\$[uw]|[\d;]*\*y|\d*'\|)$/, silence],
  ],
  DCS: [
    [/^\$q/, (context, body) => context.emulator().ask(`\x1bP${body}${ST}`)],
    [/^\+q/, () => `\x1bP0+r${ST}`],
  ],
  OSC: [
    // Claude Code reports its state only to a terminal that says this back.
    [/^7501;\?$/, ({ hearsStatus }) => (hearsStatus ? `\x1b]7501;?${ST}` : '')],
    // The clipboard, the colours and fonts that are not kept here, and what kitty's notifications can do.
    [/^(5|1[3-9]|2[12]|5[02]);(.*[;=])?\?$|^4;-\d;\?$|^1337;ReportCellSize$|^99;([^;]*:)?p=\?/, silence],
  ],
  // kitty's graphics.
  APC: [[/^G([^;]*,)?a=q/, silence]],
  ESC: [[/^Z$/, () => '\x1b[?1;2c']],
};

export function findQuery(kind: SequenceKind, body: string, endsWithBell: boolean): Query | undefined {
  const found = answers[kind].find(([pattern]) => pattern.test(body));
  if (found) return { answer: (context) => found[1](context, body) };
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

function isDark(color: string): boolean {
  const [red = 0, green = 0, blue = 0] = color
    .slice(4)
    .split('/')
    .map((part) => parseInt(part, 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 0x8000;
}
