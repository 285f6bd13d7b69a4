import type { RecordingInfo, SessiondClient } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';

/** The player holds all of a recording in memory, several times over. */
export const MAX_PLAYED_BYTES = 64 * 1024 * 1024;
/** More would cover the time bar, and slow it. */
const MAX_MARKERS = 500;
/** A file's time is coarser than the clock. */
const SLACK_MS = 2000;

/** Oldest first. There are none while the page is offline, or from a daemon that cannot give them. */
export async function recordingsOf(sessionId: string): Promise<RecordingInfo[]> {
  const { client } = link;
  return client?.supports('recording.list') ? client.listRecordings(sessionId).catch(() => []) : [];
}

export function recordingAt(recordings: RecordingInfo[], time: number): RecordingInfo | undefined {
  return recordings.findLast(({ startedAt, writtenAt }) => startedAt <= time && time <= writtenAt + SLACK_MS);
}

/** The asciicast, in whole lines: the last may be cut by the limit, by a crash, or by a write that is under way. */
export async function download(
  client: SessiondClient,
  { sessionId, startedAt }: { sessionId: string; startedAt: number },
  signal: AbortSignal,
): Promise<{ data: string; hasTooManyMarkers: boolean }> {
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for await (const page of client.recording(sessionId, startedAt)) {
    signal.throwIfAborted();
    text += decoder.decode(page, { stream: true });
    if ((bytes += page.length) >= MAX_PLAYED_BYTES) break;
  }
  const data = text.slice(0, text.lastIndexOf('\n'));
  return { data, hasTooManyMarkers: (data.match(/^\[[\d.]+,"m"/gm)?.length ?? 0) > MAX_MARKERS };
}
