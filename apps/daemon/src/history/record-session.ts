import type { Command } from '../commands/command.js';
import type { TypedCommand } from '../commands/typed-command.js';
import type { Session } from '../sessions/session.js';
import type { History } from './history.js';
import type { Outcome } from './record.js';
import type { Recording } from './recording.js';

interface Settings {
  readonly history: boolean;
  readonly transcript: boolean;
}

/** An inherited command that ended so long ago was recorded then, and must not come back if it has since expired. */
const SURELY_RECORDED_MS = 60 * 60 * 1000;

/** Puts a session's commands into the history, hidden ones aside, from when it is listed. */
export function recordSession(session: Session, history: History, config: Settings): void {
  const { events } = session;
  const recordings = new Map<Command | TypedCommand, Recording>();
  events.published.add(
    () => (session.records ??= { history: config.history, transcript: config.transcript }),
  );
  // A session keeps the settings that it began with, except that whatever the user has turned off since is off.
  const isOn = (setting: keyof Settings): boolean => (session.records?.[setting] ?? false) && config[setting];

  function begin(command: Command | TypedCommand, typed: boolean, endedAt = Infinity): void {
    const { id, start, isInherited } = command;
    if (!start || recordings.has(command)) return;
    if (!isOn('history') || Date.now() - endedAt > SURELY_RECORDED_MS) return command.release();
    const recording: Recording = {
      beginning: { ...start, id, sessionId: session.id, typed },
      output: command,
      keepsOutput: isOn('transcript'),
      isInherited,
      onDone: () => command.release(),
    };
    recordings.set(command, recording);
    history.begin(recording);
  }

  function end(command: Command | TypedCommand, outcome: Outcome): void {
    const recording = recordings.get(command);
    recordings.delete(command);
    if (recording) history.end(recording, outcome);
    else command.release();
  }

  function endCommand(command: Command): void {
    const { status, exitCode } = command.describe();
    end(command, { status: status as Outcome['status'], exitCode, endedAt: command.endedAt ?? null });
  }

  events.commandStarted.add((command) => begin(command, false));
  events.commandEnded.add(endCommand);
  events.commandInherited.add((command) => {
    if (command.started) begin(command, false, command.endedAt);
    if (command.hasEnded) endCommand(command);
  });
  events.typedStarted.add((command) => begin(command, !session.guests, command.outcome?.endedAt));
  events.typedEnded.add((command) => {
    const { exitCode = null, endedAt = null } = command.outcome ?? {};
    end(command, { status: exitCode === null ? 'failed' : 'exited', exitCode, endedAt });
  });
}
