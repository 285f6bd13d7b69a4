import type { CarriedOn, SavedSession, SessionFiles, Storage } from '../storage/storage.js';
import type { Session } from './session.js';

/** Opens the session's transcript, recording and saved state, and keeps them up to date from its events. */
export function persist(session: Session, storage: Storage, carriedOn?: CarriedOn): SessionFiles {
  const { id, terminal, events } = session;
  const files = storage.openSession({
    sessionId: id,
    carriedOn,
    ...terminal.screen.size,
    capture: session.temporary ? undefined : (isBusy) => capture(session, isBusy),
  });
  // A recording goes on in a new file, which must be able to stand alone.
  if (carriedOn && files.kinds.record) files.record(terminal.screen.snapshot());
  events.output.add((bytes) => files.output(bytes));
  events.resize.add(({ cols, rows }) => files.resize(cols, rows));
  events.mark.add(({ lines }) => lines && files.recordCommand(session.lastCommand ?? ''));
  // A command's end, because a hidden one can change the directory without any output.
  for (const cause of [events.labelled, events.commandEnded]) cause.add(() => files.changed());
  // At once: if both the daemon and its keeper die, the session must not come back as a plain shell on this machine.
  let where = terminal.shell.where;
  events.commandEnded.add(() => {
    if (where !== terminal.shell.where) files.saveNow();
    where = terminal.shell.where;
  });
  if (session.in !== undefined) files.saveNow();
  if (files.logSequence) events.sequence.add(files.logSequence);
  events.exit.add(({ exitCode }) =>
    files.close({ keepState: false, wasCutOff: exitCode !== 0 && !session.ending }),
  );
  return files;
}

async function capture(session: Session, isBusy: boolean): Promise<SavedSession> {
  const { terminal, label, root, mode, lastCommand } = session;
  const { shell } = terminal;
  const { cwd, foreground } = terminal.inspect();
  const rest = {
    ...{ cwd, root, mode, label, lastCommand },
    ...(shell.where !== undefined && { cwd: shell.nearDirectory, in: session.in, entered: shell.entered }),
    running: session.commands.current || session.typed.isRunning ? lastCommand : foreground,
    savedAt: Date.now(),
  };
  return { ...(await terminal.screen.capture(isBusy)), ...rest };
}
