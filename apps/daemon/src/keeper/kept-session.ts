import { createLocalHost } from '@termyard/adapter-native/internal';
import type { Host } from '@termyard/runner/internal';
import { event } from '../event.js';
import type { Safekeeping } from '../sessions/safekeeping.js';
import type { Session } from '../sessions/session.js';
import type { SessionFiles } from '../storage/storage.js';
import type { Launch } from '../terminal/launch.js';
import { Checkpoints } from './checkpoints.js';
import type { JournalRecord } from './journal.js';
import { KeptPtys } from './kept-ptys.js';
import type { KeeperLink } from './link.js';
import type { Spool } from './spool.js';

/** One session's place with the keeper, which holds its journal under `key`. */
export class KeptSession implements Safekeeping {
  readonly host: Host;
  readonly ptys: KeptPtys;
  readonly gone = event();
  checkpoints: Checkpoints | undefined;
  readonly #keeper: KeeperLink;
  readonly #key: string;
  readonly #spool: Spool;

  constructor(keeper: KeeperLink, key: string, spool: Spool, toReplay?: JournalRecord[]) {
    this.#keeper = keeper;
    this.#key = key;
    this.#spool = spool;
    this.ptys = new KeptPtys(keeper, spool, toReplay);
    this.host = createLocalHost(this.ptys);
  }

  started(session: Session, launch: Launch): void {
    this.checkpoints = new Checkpoints(session, launch, this.#spool);
  }

  published(files: SessionFiles): void {
    this.checkpoints?.follow(files);
    // A client is about to hear of a new session, so it must be there for a successor already.
    if (this.#spool.journal.isWhole) this.checkpoints?.saveSoon();
    else this.checkpoints?.save();
  }

  removed(): void {
    this.checkpoints?.close();
    this.#spool.journal.invalidate();
    this.#keeper.release(this.#key);
    this.gone.emit();
  }

  disposed(): void {
    this.ptys.close();
    this.#spool.journal.close();
  }
}
