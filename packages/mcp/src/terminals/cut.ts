import { cutMark } from '@termyard/core/adapter';

/** The most that `maxBytes` may be: some 60,000 tokens. */
export const MOST_BYTES = 250_000;
/** A model searches a log this long, and does not read it. By default it gets only a glimpse. */
const LONG_LOG_BYTES = 100_000;
const GLIMPSE_BYTES = 4000;
/** Errors and summaries come at the end. */
const HEAD_SHARE = 1 / 4;

export interface Budget {
  maxBytes: number;
  /** The model asked for this size. Otherwise it is what its client shows whole. */
  isChosen: boolean;
}

interface Output {
  output: string;
  omittedBytes: number;
}

const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** Keeps the head and the tail, in whole lines where it can. An earlier cut must lie in the part that this one drops. */
export function cutToFit({ output, omittedBytes }: Output, budget: Budget): Output & { headBytes: number } {
  const bytes = Buffer.from(omittedBytes > 0 ? output.replace(cutMark(omittedBytes), '') : output);
  const total = bytes.length + omittedBytes;
  const maxBytes = !budget.isChosen && total > LONG_LOG_BYTES ? GLIMPSE_BYTES : budget.maxBytes;
  if (bytes.length <= maxBytes)
    return {
      output,
      omittedBytes,
      headBytes: Math.max(0, Buffer.from(output).indexOf(cutMark(omittedBytes))),
    };

  let headEnd = Math.floor(maxBytes * HEAD_SHARE);
  let tailStart = bytes.length - (maxBytes - headEnd);
  const [lastBreak, nextBreak] = [bytes.lastIndexOf('\n', headEnd), bytes.indexOf('\n', tailStart - 1)];
  if (lastBreak > headEnd / 2) headEnd = lastBreak;
  if (nextBreak >= 0 && nextBreak - tailStart < maxBytes / 4) tailStart = nextBreak + 1;
  while (continuesCharacter(bytes[headEnd])) headEnd--;
  while (continuesCharacter(bytes[tailStart])) tailStart++;
  const omitted = omittedBytes + tailStart - headEnd;
  return {
    output: bytes.toString('utf8', 0, headEnd) + cutMark(omitted) + bytes.toString('utf8', tailStart),
    omittedBytes: omitted,
    headBytes: headEnd,
  };
}
