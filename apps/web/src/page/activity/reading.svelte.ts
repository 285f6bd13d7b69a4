import { cutMark } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import type { HistoryEntry, SessiondClient } from '@termyard/sessiond-client';
import { pauseAfter } from './pause.js';

const PAGE_BYTES = 4 * 1024 * 1024;
const RUNNING_PAUSE_MS = 500;

/** A command and all of its output that is kept, read again for as long as it runs. */
export class Reading {
  entry = $state.raw<HistoryEntry>();
  text = $state<string>();
  problem = $state('');

  /** Returns the function that stops it. */
  follow(client: SessiondClient, commandId: string): () => void {
    const stop = new AbortController();
    this.#follow(client, commandId, stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) this.problem = messageOf(error);
    });
    return () => stop.abort();
  }

  async #follow(client: SessiondClient, commandId: string, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const startedAt = performance.now();
      // The entry first: if it says that the command has ended, the text that follows is complete.
      const entry = (this.entry = await client.historyEntry(commandId));
      this.text = await readWhole(client, commandId);
      this.problem = '';
      if (entry.status !== 'running') return;
      await pauseAfter(startedAt, RUNNING_PAUSE_MS);
    }
  }
}

/** From the beginning each time, since a command can draw over lines that were read before. */
async function readWhole(client: SessiondClient, commandId: string): Promise<string> {
  let text = '';
  for (let offset = 0, end = Infinity; offset < end;) {
    const page = await client.readOutput(commandId, { offset, maxBytes: PAGE_BYTES, lastFrames: true });
    if (page.offset > offset) text += cutMark(page.offset - offset);
    text += page.text + page.unfinished;
    if (page.nextOffset <= offset) break;
    // The length at the first page, or a flood would never let this end.
    end = Math.min(end, page.command.outputBytes);
    offset = page.nextOffset;
  }
  return text;
}
