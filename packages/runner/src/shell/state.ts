import type { Mark } from './marks.js';

/** The command that a shell runs for us. */
export interface Ticket {
  nonce: string;
  hidden: boolean;
  /** Its stdin is the terminal, so the shell swallows what it leaves unread. */
  gated: boolean;
}

/**
 * Where a shell is. Marks are in [brackets]. `exit` leads from every phase to `exited`, which nothing leaves.
 *
 *   from                          on                          to
 *   starting                      [prompt]                    drawing
 *   drawing, returning            [prompt-drawn], overdue     at-prompt
 *   drawing, at-prompt            a person's Enter            typed-line
 *   typed-line                    line-dropped                at-prompt
 *   at-prompt, typed-line         clear                       clearing
 *   clearing                      cleared                     at-prompt
 *   at-prompt                     trigger                     triggered
 *   triggered                     [begin]                     running
 *   triggered, running            [end], abandon              returning
 *   returning                     a person's Enter            overtaken
 *   overtaken                     [prompt]                    typed-line
 *   triggered                     [prompt]                    triggered (it is the late prompt of the line before)
 *   any other                     [prompt]                    drawing
 */
export type Phase =
  /** The rc file is being read. */
  | { name: 'starting' }
  /** The prompt hooks have run, and the prompt is being printed. */
  | { name: 'drawing' }
  | { name: 'at-prompt' }
  /** A line that a person entered is running, or waits for its next line. */
  | { name: 'typed-line' }
  /** We have sent Ctrl-C to empty the line. */
  | { name: 'clearing' }
  /** We have typed the line that runs our command. */
  | { name: 'triggered'; ticket: Ticket }
  | { name: 'running'; ticket: Ticket }
  /** Our command has ended, and the prompt hooks have yet to run. */
  | { name: 'returning' }
  /** As `returning`, but a person has entered a line already. The next prompt is not the end of that line. */
  | { name: 'overtaken' }
  | { name: 'exited' };

/** What may be on the command line. It holds no typed text, which could be a password. */
interface Line {
  /** Input has reached the shell since the line was last known to be empty. */
  touched: boolean;
  /** A person has typed something that they have not entered. */
  halfTyped: boolean;
  /** Some of that came after the prompt, and so shows on the line. */
  showing: boolean;
  pasting: boolean;
  /** There has been input that upsets the count of lines and prompts. */
  uncounted: boolean;
  /** Lines that a person has entered, and whose prompt has not come. */
  entered: number;
}

/** Plain JSON. `LiveShell` owns it, and `advance` is the only thing that makes a new one. */
export interface ShellState {
  readonly phase: Readonly<Phase>;
  readonly line: Readonly<Line>;
  readonly cwd: string;
  /** What `$?` is to a person or a caller: our own lines leave it alone. */
  readonly lastStatus: number;
  readonly lastWasTyped: boolean;
  /** Whether the mailbox has the shell's present variables. */
  readonly variablesSaved: boolean;
  /** The last prompt never showed, as when stderr is redirected, so the next is not waited for. */
  readonly promptless: boolean;
  /** Since our command ended, the shell has neither reached its prompt hook nor been typed to. */
  readonly inOurHooks: boolean;
}

export type ShellEvent =
  | Mark
  /** A person's typing, as latin1. */
  | { kind: 'keys'; text: string }
  /** The answer to a query, or input for a command, may be left over for the shell to read. */
  | { kind: 'stray-input' }
  | { kind: 'overdue' }
  /** The shell has refused an entered line, and shows a prompt that no hook announced. */
  | { kind: 'line-dropped' }
  | { kind: 'clear' }
  | { kind: 'cleared' }
  | { kind: 'trigger'; ticket: Ticket }
  /** Our command was interrupted, perhaps while the shell was saving its variables. */
  | { kind: 'stopped' }
  /** No mark will come for our command. */
  | { kind: 'abandon' }
  | { kind: 'exit' };

const EMPTY_LINE: Line = {
  touched: false,
  halfTyped: false,
  showing: false,
  pasting: false,
  uncounted: false,
  entered: 0,
};
const PASTE_OR_ENTER = /\x1b\[20[01]~|\r\n?|\n/g;

export function initialState(cwd: string, lastStatus: number): ShellState {
  const flags = { lastWasTyped: false, variablesSaved: false, promptless: false, inOurHooks: false };
  return { phase: { name: 'starting' }, line: EMPTY_LINE, cwd, lastStatus, ...flags };
}

export function ticketOf({ phase }: ShellState): Ticket | undefined {
  return 'ticket' in phase ? phase.ticket : undefined;
}

export function isIn({ phase }: ShellState, ...names: Phase['name'][]): boolean {
  return names.includes(phase.name);
}

export function awaitsPrompt(state: ShellState): boolean {
  return isIn(state, 'drawing', 'returning');
}

/** Whether a prompt that comes now is the end of a line that a person entered. */
export function awaitsTypedLine(state: ShellState): boolean {
  return state.line.entered > 0 && isIn(state, 'typed-line', 'drawing', 'at-prompt');
}

/** Whether each line that was typed has had its prompt, so that a shell which now waits for input has an empty line. */
export function isLineEmpty(state: ShellState): boolean {
  const { halfTyped, pasting, uncounted, entered } = state.line;
  return isIn(state, 'at-prompt') && !halfTyped && !pasting && !uncounted && entered === 0;
}

/** The state after an event. `phase` is the same object unless a phase was entered, or entered again. */
export function advance(state: ShellState, event: ShellEvent): ShellState {
  const { phase, line } = state;
  if (phase.name === 'exited') return state;
  switch (event.kind) {
    case 'keys':
      return afterKeys(state, event.text);
    case 'stray-input':
      return { ...state, line: { ...line, touched: true, uncounted: true } };
    case 'prompt':
      return afterPrompt(state, event);
    case 'prompt-drawn':
      return { ...state, promptless: false, phase: awaitsPrompt(state) ? { name: 'at-prompt' } : phase };
    case 'overdue':
      return awaitsPrompt(state) ? { ...state, promptless: true, phase: { name: 'at-prompt' } } : state;
    case 'line-dropped':
      // With `histverify`, the line is put back for editing.
      return { ...state, phase: { name: 'at-prompt' }, line: { ...line, entered: 0, uncounted: true } };
    case 'clear':
      return { ...state, phase: { name: 'clearing' }, line: { ...line, entered: 0 } };
    case 'cleared':
      return { ...state, phase: phase.name === 'clearing' ? { name: 'at-prompt' } : phase, line: EMPTY_LINE };
    case 'trigger':
      return { ...state, phase: { name: 'triggered', ticket: event.ticket } };
    case 'begin':
      return phase.name === 'triggered' && phase.ticket.nonce === event.nonce
        ? { ...state, phase: { name: 'running', ticket: phase.ticket } }
        : state;
    case 'end':
      return 'ticket' in phase && phase.ticket.nonce === event.nonce
        ? {
            ...afterCommand(state, event),
            variablesSaved: true,
            ...(phase.ticket.gated && { line: EMPTY_LINE }),
          }
        : state;
    case 'gate':
    case 'rc':
    case 'typed-text':
    case 'typed-start':
    case 'typed-end':
    case 'editor':
      return state;
    case 'stopped':
      return { ...state, variablesSaved: false };
    case 'abandon': {
      const left = afterCommand(state, { status: state.lastStatus, cwd: state.cwd });
      return { ...left, line: { ...left.line, touched: true, uncounted: true } };
    }
    case 'exit':
      return { ...state, phase: { name: 'exited' } };
  }
}

interface Report {
  status: number;
  cwd: string;
}

function afterKeys(state: ShellState, text: string): ShellState {
  let { pasting, entered } = state.line;
  for (const [found] of text.matchAll(PASTE_OR_ENTER)) {
    if (found.startsWith('\x1b')) pasting = found === '\x1b[200~';
    else if (!pasting) entered++;
  }
  let { phase } = state;
  if (entered > state.line.entered) {
    if (isIn(state, 'returning')) phase = { name: 'overtaken' };
    else if (isIn(state, 'drawing', 'at-prompt')) phase = { name: 'typed-line' };
  }
  const halfTyped = !/[\r\n\x03]$/.test(text);
  const uncounted = state.line.uncounted || text.includes('\x03');
  const line = { touched: true, halfTyped, showing: halfTyped, pasting, uncounted, entered };
  return { ...state, phase, line, variablesSaved: false, inOurHooks: false };
}

/** Lines that were entered during our command were its input, or else are left for the prompt. */
function afterCommand(state: ShellState, report: Report): ShellState {
  return {
    ...state,
    phase: { name: 'returning' },
    line: { ...state.line, entered: 0, uncounted: state.line.uncounted || state.line.entered > 0 },
    lastWasTyped: false,
    cwd: directoryIn(report) ?? state.cwd,
    lastStatus: ticketOf(state)?.hidden ? state.lastStatus : report.status,
    inOurHooks: true,
  };
}

function afterPrompt(state: ShellState, report: Report): ShellState {
  if (isIn(state, 'triggered')) return state;
  // With no end mark before it: sh aborted the line, or an interrupt flushed the mark away.
  if (isIn(state, 'running')) state = { ...afterCommand(state, report), variablesSaved: false };
  else if (awaitsTypedLine(state))
    state = {
      ...state,
      line: { ...state.line, entered: state.line.entered - 1 },
      lastStatus: report.status,
      lastWasTyped: true,
    };
  const name = isIn(state, 'overtaken') ? 'typed-line' : 'drawing';
  const line = { ...state.line, showing: false };
  return { ...state, phase: { name }, line, cwd: directoryIn(report) ?? state.cwd, inOurHooks: false };
}

/** A command can set PWD to anything. */
function directoryIn({ cwd }: Report): string | undefined {
  return cwd.startsWith('/') ? cwd : undefined;
}
