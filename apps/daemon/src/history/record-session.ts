import type { Command } from '../commands/command.js';
import type { Session } from '../sessions/session.js';
import type { History } from './history.js';
import type { Outcome } from './record.js';
import type { Recording } from './recording.js';

interface Settings {
  readonly history: boolean;
  readonly transcript: boolean;
}

/** Puts a session's commands into the history, hidden ones aside, from when it is listed. */
export function recordSession(session: Session, history: History, config: Settings): void {
  const { events } = session;
  const recordings = new Map<Command, Recording>();
  // A session keeps the settings that it began with, except that whatever the user has turned off since is off.
  let atStart: Settings | undefined;
  events.published.add(() => (atStart = { history: config.history, transcript: config.transcript }));
  const isOn = (setting: keyof Settings): boolean => (atStart?.[setting] ?? false) && config[setting];

  events.commandStarted.add((command) => {
    const onDone = (): void => (command.start = undefined);
    if (!isOn('history')) onDone();
    if (!command.start) return;
    const recording: Recording = {
      beginning: { ...command.start, id: command.id, sessionId: session.id, typed: false },
      output: command,
      keepsOutput: isOn('transcript'),
      isInherited: false,
      onDone,
    };
    recordings.set(command, recording);
    history.begin(recording);
  });
  events.commandEnded.add((command) => {
    const recording = recordings.get(command);
    if (!recording) return;
    recordings.delete(command);
    const { status, exitCode } = command.describe();
    history.end(recording, { status: status as Outcome['status'], exitCode, endedAt: Date.now() });
  });
}
