import { invalidArgument } from '@termyard/core/adapter';
import { parseSessionId, type HistoryPage, type HistoryQuery } from '@termyard/sessiond-protocol';
import { Matcher } from '../search/matcher.js';
import { entryOf, type Found } from './found.js';
import { needleFor, type HistoryRecord } from './record.js';
import type { Position } from './scan.js';
import { search, type Block, type Hit } from './search.js';

const DEFAULT_ENTRIES = 50;
/** A page ends early once its commands' texts are this long, so that it fits a frame. */
const PAGE_CHARACTERS = 4 * 1024 * 1024;
/** A page also ends after so long, so that a search which nobody wants any more does not go on. */
const PAGE_MS = 1000;

export type RecordFilter = (record: HistoryRecord) => boolean;
/** `isOpen` says which records the caller may see. */
export type Query = HistoryQuery & { isOpen?: RecordFilter | undefined };

export type Reader = (options: {
  before: Position | undefined;
  needle: string | undefined;
  since: number | undefined;
}) => AsyncIterable<{ items: Found[]; reached: Position }>;

/** The newest entries that pass the query's filters, oldest first. */
export async function readPage(read: Reader, query: Query): Promise<Omit<HistoryPage, 'revision'>> {
  const { since, pattern, limit = DEFAULT_ENTRIES } = query;
  const sessionId = query.sessionId === undefined ? undefined : parseSessionId(query.sessionId).id;
  const before = query.before === undefined ? undefined : parseCursor(query.before);
  const needle = sessionId === undefined ? undefined : needleFor('sessionId', sessionId);
  using matcher = pattern === undefined ? undefined : new Matcher(pattern, query);

  const filters = { ...query, sessionId };
  const hits: Hit[] = [];
  const page = async (end: Position | undefined) => {
    const entries: HistoryPage['entries'] = [];
    for (const hit of hits.toReversed())
      entries.push({ ...(await entryOf(hit)), ...(hit.match !== undefined && { match: hit.match }) });
    return { entries, before: end ? `${end.segment}:${end.offset}` : null };
  };
  const deadline = performance.now() + PAGE_MS;
  let characters = 0;
  const blocks = passing(read({ before, needle, since }), filters);
  for await (const { items, reached } of matcher ? search(blocks, matcher) : blocks) {
    for (const hit of items) {
      const { segment, start, end } = hit.place;
      characters += hit.record.text.length;
      if (hits.length > 0 && characters > PAGE_CHARACTERS)
        return await page({ segment: segment.name, offset: end + 1 });
      if (hits.push(hit) >= limit) return await page({ segment: segment.name, offset: start });
    }
    if (reached && performance.now() > deadline) return await page(reached);
  }
  return await page(undefined);
}

async function* passing(blocks: AsyncIterable<Block<Found>>, filters: Query): AsyncGenerator<Block<Found>> {
  for await (const { items, reached } of blocks)
    yield { items: items.filter(({ record }) => passes(record, filters)), reached };
}

function passes(record: HistoryRecord, { sessionId, workspaceId, failed, since, isOpen }: Query): boolean {
  const { status, exitCode } = record;
  if (isOpen && !isOpen(record)) return false;
  if (sessionId !== undefined && record.sessionId !== sessionId) return false;
  if (workspaceId !== undefined && !record.sessionId.startsWith(`${workspaceId}::`)) return false;
  if (failed && (status === 'running' || (status === 'exited' && exitCode === 0))) return false;
  return since === undefined || status === 'running' || (record.endedAt ?? record.startedAt) >= since;
}

function parseCursor(text: string): Position {
  const [, segment, offset] = /^(\d{1,15}):(\d{1,15})$/.exec(text) ?? [];
  if (segment === undefined) throw invalidArgument('history.list: before must come from an earlier page.');
  return { segment: Number(segment), offset: Number(offset) };
}
