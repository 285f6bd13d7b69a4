import type { FoundLine, OutputSearch, Params } from '@termyard/sessiond-protocol';
import type { OutputLog } from '../commands/output-log.js';
import { Matcher, type LineMatch } from './matcher.js';

type Log = Pick<OutputLog, 'length' | 'readLastFrames'>;

const DEFAULT_PAGE_BYTES = 1024 * 1024;
/** Matches are counted up to here. Each crosses from the matcher's thread, on the daemon's time. */
const MAX_COUNTED = 1000;
/** What a line's number and its marks add when it is printed. */
const LINE_OVERHEAD_BYTES = 10;
const PIECE_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** As grep -n, over the text of a command that still stands and is still kept. */
export async function searchOutput(
  log: Log,
  unfinished: string,
  query: Params<'command.search'>,
): Promise<Omit<OutputSearch, 'command'>> {
  const { context = 0, offset = 0, maxBytes = DEFAULT_PAGE_BYTES, maxLineBytes = maxBytes } = query;
  using matcher = new Matcher(query.pattern, query);
  // All of the log is read before the first `await`, since a running command goes on adding to it.
  const { text, pieces, lostBytes } = standingText(log, unfinished);
  const from = startOfLine(text, positionOf(log, pieces, offset));
  const matches = await matcher.lines(text.subarray(from), { max: MAX_COUNTED + 1 });
  const linesBefore = countLines(text.subarray(0, from));

  const lines: FoundLine[] = [];
  const unshown = { number: 1, at: 0 };
  let room = maxBytes;
  let next: LineMatch | undefined = matches[MAX_COUNTED];
  const byLine = new Map(matches.map((match) => [match.line + linesBefore, match]));
  for (const match of matches.slice(0, MAX_COUNTED)) {
    const number = match.line + linesBefore;
    const group = linesAround(text, { number, at: from + match.start }, context, unshown).map(
      ({ number, bytes }) => {
        const at = byLine.get(number)?.at;
        return {
          number,
          text: clip(bytes, at ?? 0, Math.min(maxLineBytes, maxBytes)),
          matches: at !== undefined,
        };
      },
    );
    for (const line of group) {
      room -= Buffer.byteLength(line.text) + LINE_OVERHEAD_BYTES;
      // Each page has a match, whatever its size, so that a reader gets on.
      if (room >= 0 || (match === matches[0] && line.number === number)) lines.push(line);
    }
    if (room >= 0) continue;
    next = matches.find(({ line }) => line + linesBefore > (lines.at(-1)?.number ?? 0));
    break;
  }
  return {
    lines,
    matchCount: Math.min(matches.length, MAX_COUNTED),
    countedAll: matches.length <= MAX_COUNTED,
    nextOffset: next ? offsetOf(log, pieces, from + next.start) : null,
    lostBytes,
  };
}

/** A stretch of the log, and where its text begins in the whole. */
interface Piece {
  offset: number;
  position: number;
}

function standingText(log: Log, unfinished: string): { text: Buffer; pieces: Piece[]; lostBytes: number } {
  const [texts, pieces]: [Buffer[], Piece[]] = [[], []];
  let [position, lostBytes] = [0, 0];
  for (let from = 0; from < log.length;) {
    const { offset, bytes, nextOffset } = log.readLastFrames(from, PIECE_BYTES);
    if (nextOffset <= from) break;
    // The two ends of a gap are parts of different lines.
    if (offset > from) {
      texts.push(Buffer.of(NEWLINE));
      position++;
    }
    lostBytes += offset - from;
    texts.push(bytes);
    pieces.push({ offset, position });
    position += bytes.length;
    from = nextOffset;
  }
  pieces.push({ offset: log.length, position });
  return { text: Buffer.concat([...texts, Buffer.from(unfinished)]), pieces, lostBytes };
}

function offsetOf(log: Log, pieces: Piece[], position: number): number {
  const piece = pieces.findLast((each) => each.position <= position);
  return piece ? log.readLastFrames(piece.offset, position - piece.position).nextOffset : 0;
}

/** Redrawn lines count in offsets and not in positions, so this finds the place by halving. */
function positionOf(log: Log, pieces: Piece[], offset: number): number {
  let [low, high] = [0, offset === 0 ? 0 : (pieces.at(-1)?.position ?? 0)];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsetOf(log, pieces, middle) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function startOfLine(text: Buffer, position: number): number {
  return position === 0 ? 0 : text.lastIndexOf(NEWLINE, position - 1) + 1;
}

function countLines(text: Buffer): number {
  let count = 0;
  for (let at = text.length; at-- > 0;) if (text[at] === NEWLINE) count++;
  return count;
}

/** Where a line begins. */
interface LineStart {
  number: number;
  at: number;
}

/** A line with its context, less the lines before `unshown`, which moves past them all. */
function linesAround(
  text: Buffer,
  line: LineStart,
  context: number,
  unshown: LineStart,
): { number: number; bytes: Buffer }[] {
  if (unshown.number < line.number - context) {
    Object.assign(unshown, line);
    for (; unshown.number > line.number - context; unshown.number--)
      unshown.at = startOfLine(text, unshown.at - 1);
  }
  const lines = [];
  while (unshown.number <= line.number + context && unshown.at < text.length) {
    const lineBreak = text.indexOf(NEWLINE, unshown.at);
    const end = lineBreak < 0 ? text.length : lineBreak;
    lines.push({ number: unshown.number++, bytes: text.subarray(unshown.at, end) });
    unshown.at = end + 1;
  }
  return lines;
}

/** The part of a long line around its match, with an ellipsis for each end that is left out. */
function clip(line: Buffer, matchAt: number, maxBytes: number): string {
  if (line.length <= maxBytes) return line.toString();
  let start = Math.max(0, Math.min(matchAt - Math.floor(maxBytes / 3), line.length - maxBytes));
  let end = start + maxBytes;
  while (continuesCharacter(line[start])) start++;
  while (continuesCharacter(line[end])) end--;
  return `${start > 0 ? '…' : ''}${line.toString('utf8', start, end)}${end < line.length ? '…' : ''}`;
}
