import type { CarriedOn, SessionFiles, Storage } from '../storage/storage.js';
import type { Session } from './session.js';

/** Opens the session's transcript, recording and saved state, and keeps them up to date from its events. */
export function persist(session: Session, storage: Storage, carriedOn?: CarriedOn): SessionFiles {
  const { id, terminal, events } = session;
  const files = storage.openSession({
    sessionId: id,
    carriedOn,
    ...terminal.screen.size,
    capture: () => ({ ...terminal.screen.capture(), cwd: terminal.inspect().cwd, label: session.label }),
  });
  // A recording goes on in a new file, which must be able to stand alone.
  if (carriedOn && files.kinds.record) files.record(terminal.screen.snapshot());
  events.output.add((bytes) => files.output(bytes));
  events.resize.add(({ cols, rows }) => files.resize(cols, rows));
  events.labelled.add(() => files.changed());
  if (files.logSequence) events.sequence.add(files.logSequence);
  events.exit.add(() => files.close({ keepState: false }));
  return files;
}
