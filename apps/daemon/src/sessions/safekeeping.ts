import type { Host } from '@termyard/runner/internal';
import type { SessionFiles } from '../storage/storage.js';
import type { Launch } from '../terminal/launch.js';
import type { Session } from './session.js';

/** What keeps one session ready for a successor. The registry tells it of each step in the session's life. */
export interface Safekeeping {
  readonly host: Host;
  started(session: Session, launch: Launch): void;
  published(files: SessionFiles): void;
  /** No successor is to take it up. Its processes have yet to end. */
  removed(): void;
  disposed(): void;
}
