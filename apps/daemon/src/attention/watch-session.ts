import type { Session } from '../sessions/session.js';
import { watchAgent } from './agents.js';
import { watchEndings } from './endings.js';
import { watchLooks } from './looks.js';
import { watchNotices } from './notices.js';
import { QuestionWatch } from './questions.js';

/** Keeps `session.needs` up to date from the session's events. docs/attention.md has the rules. */
export function watchSession(session: Session): void {
  watchAgent(session);
  watchEndings(session);
  watchLooks(session);
  watchNotices(session);
  new QuestionWatch(session).start();
}
