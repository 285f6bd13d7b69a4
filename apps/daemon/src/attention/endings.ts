import { constants } from 'node:os';
import { oneLine } from '../sessions/needs.js';
import type { Session } from '../sessions/session.js';
import { isViewed } from './looks.js';

/** Whoever starts a shorter command waits for it. */
const LONG_MS = 10_000;
/** What a shell reports after Ctrl-C and Ctrl-Z. Whoever pressed those knows. */
const STOPPED_BY_KEY = new Set(
  [constants.signals.SIGINT, constants.signals.SIGTSTP].map((signal) => 128 + signal),
);

/** Raises `finished` and `failed` for a long command, typed line or program that ends with nobody viewing. */
export function watchEndings(session: Session): void {
  const { events, needs, terminal, commands } = session;

  function ended(text: string, runMs: number, exitCode: number | null): void {
    if (runMs < LONG_MS || STOPPED_BY_KEY.has(exitCode ?? 0) || isViewed(session)) return;
    terminal.flush();
    const { news } = needs.state;
    // As in `make && termyard notify built`: it has said in its own words that it is done.
    const hasSpoken = news?.reason === 'notice' && news.text !== '' && news.since >= Date.now() - runMs;
    if (exitCode !== 0) needs.tell('failed', text);
    else if (!hasSpoken) needs.tell('finished', text);
  }

  function typedEnded(exitCode: number | null): void {
    const { typed } = needs.state;
    needs.setTyped(undefined);
    if (typed) ended(typed.text, Date.now() - typed.startedAt, exitCode);
  }

  events.commandEnded.add((command) => {
    if (command.hidden || command.runMs < LONG_MS) return;
    const { status, exitCode } = command.describe();
    if (status !== 'cancelled') ended(command.text, command.runMs, status === 'exited' ? exitCode : null);
  });

  events.input.add(({ to, submits }) => {
    const beginsLine = submits && to === 'terminal' && terminal.runs === 'shell' && !commands.running;
    if (beginsLine && !needs.state.typed) needs.setTyped({ text: '', startedAt: Date.now() });
  });
  events.typedStarted.add(({ start, isInherited }) => {
    // A successor knows from the Enter when the line began, and may only now be replaying its start.
    const startedAt = (isInherited ? needs.state.typed : start)?.startedAt;
    if (start && startedAt !== undefined) needs.setTyped({ text: oneLine(start.text), startedAt });
  });
  events.prompt.add(({ typed, exitCode }) => (typed ? typedEnded(exitCode) : needs.setTyped(undefined)));

  events.exit.add(({ exitCode, signal }) => {
    if (!session.listed || session.ending || signal === 'SIGINT') return;
    if (terminal.runs !== 'program') typedEnded(exitCode);
    else ended(terminal.lastProgram, Date.now() - session.createdAt, exitCode);
  });
}
