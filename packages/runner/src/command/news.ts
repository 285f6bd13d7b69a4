import type { CommandResult } from '@termyard/core';

/** A shell that has more than this to say between two results is saying the same things again. */
const MAX_NOTICES = 16;

export interface SavedNews {
  notices: string[];
  /** How the last shell ended, if no result has told of that. */
  restart?: string | undefined;
}

/** What has happened to a terminal that its caller has not been told. The next result that is not hidden tells it. */
export class News {
  readonly #takeShared: () => string | undefined;
  #untold: SavedNews;

  /** `takeShared` gives a notice that only the first of several terminals is to tell. */
  constructor(takeShared: () => string | undefined, saved: SavedNews = { notices: [] }) {
    this.#takeShared = takeShared;
    this.#untold = saved;
  }

  save(): SavedNews {
    return { ...this.#untold };
  }

  add(notice: string): void {
    const notices = [...new Set([...this.#untold.notices, notice])].slice(-MAX_NOTICES);
    this.#untold = { ...this.#untold, notices };
  }

  noteRestart(how: string): void {
    this.#untold = { ...this.#untold, restart: how };
  }

  tellIn(result: CommandResult): CommandResult {
    const shared = this.#takeShared();
    if (shared) this.add(shared);
    const { restart } = this.#untold;
    if (restart !== undefined && !result.shellRestarted) {
      this.add(
        `The shell ended between commands (${restart}), and a new one took its place. It has the directory and ` +
          'the exported variables, but not the functions, other variables or jobs.',
      );
    }
    const { notices } = this.#untold;
    this.#untold = { notices: [] };
    const shellRestarted = result.shellRestarted || restart !== undefined;
    return { ...result, shellRestarted, ...(notices.length > 0 && { notices }) };
  }
}
