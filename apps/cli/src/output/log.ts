import { setTimeout as delay } from 'node:timers/promises';
import type { SessiondClient } from '@termyard/sessiond-client';
import { isNotFound } from '../names/find-session.js';
import { flushLiveOutput, liveOutput } from './live-output.js';
import { print, printJson, say } from './print.js';
import { TranscriptText, type TranscriptPage } from './transcript.js';

/** It asks again and again, as tail does, because a viewer would count as a person who is looking at the session. */
const FOLLOW_EVERY_MS = 100;

interface LogOptions {
  raw?: boolean;
  tail?: number;
  follow?: boolean;
  json?: boolean;
}

const printed = (output: string | Uint8Array): Promise<void> =>
  new Promise((resolve) => print(output, resolve));

export async function printLog(client: SessiondClient, id: string, options: LogOptions): Promise<void> {
  const { raw, tail, follow, json } = options;
  const pages = pagesOf(client, id);
  const text = raw ? undefined : new TranscriptText();
  // Raw bytes pass through a string unchanged as latin1.
  const encoded = (piece: string): string | Buffer => (raw ? Buffer.from(piece, 'latin1') : piece);

  let held = '';
  for await (const page of pages.soFar()) {
    held += text?.push(page) ?? Buffer.from(page.bytes).toString('latin1');
    if (tail !== undefined) held = lastLines(held, tail);
    if (tail !== undefined || json) continue;
    await printed(encoded(held));
    held = '';
  }
  held += (follow ? text?.recent : text?.end()) ?? '';
  if (tail !== undefined) held = lastLines(held, tail);

  if (json) printJson({ text: held });
  else if (follow && text) await followText(pages.untilEnd(), text, held);
  else await printed(encoded(held));
  if (follow && raw) for await (const page of pages.untilEnd()) await printed(page.bytes);
}

function pagesOf(client: SessiondClient, id: string) {
  let offset: number | undefined;
  async function* soFar(): AsyncGenerator<TranscriptPage> {
    for (let done = false; !done;) {
      const page = await client.readTranscript(id, { offset });
      const skipped = page.nextOffset - page.bytes.length - (offset ?? Infinity);
      if (skipped > 0) say(`${skipped} bytes were skipped here: the transcript had dropped them already.`);
      ({ nextOffset: offset, done } = page);
      if (page.bytes.length > 0) yield page;
    }
  }
  async function* untilEnd(): AsyncGenerator<TranscriptPage> {
    for (let isLive = true; isLive;) {
      await delay(FOLLOW_EVERY_MS);
      isLive = await client.get(id).then(
        ({ state }) => state !== 'exited',
        (error: unknown) => !isNotFound(error) && Promise.reject(error as Error),
      );
      yield* soFar();
    }
  }
  return { soFar, untilEnd };
}

async function followText(
  pages: AsyncIterable<TranscriptPage>,
  text: TranscriptText,
  first: string,
): Promise<void> {
  const { converter } = text;
  const output = liveOutput();
  const show = async (changes: { redrawnBytes: number; settled: string }[]): Promise<void> => {
    for (const { redrawnBytes, settled } of changes) {
      if (redrawnBytes > 0) output.onRedraw?.(redrawnBytes);
      if (settled !== '') await new Promise<void>((resolve) => output.onOutput?.(settled, resolve));
    }
    output.onUnfinished?.(converter.unfinished);
  };
  await show([{ redrawnBytes: 0, settled: first }]);
  for await (const page of pages) await show(text.convert(page));
  await show(converter.end());
  flushLiveOutput();
}

function lastLines(text: string, count: number): string {
  let start = text.endsWith('\n') ? text.length - 1 : text.length;
  for (let left = count; left > 0 && start >= 0; left--)
    start = start === 0 ? -1 : text.lastIndexOf('\n', start - 1);
  return text.slice(start + 1);
}
