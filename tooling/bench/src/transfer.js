// One timed transfer of a file from a program on a terminal to this process, over whatever carries it.
import { setTimeout as delay } from 'node:timers/promises';
import { until } from '@termyard/testing/sandbox';
import { connectClient } from './daemon.js';
import { time } from './measure.js';
import { expectWhole, SIZE } from './text.js';

const END = 'END-OF-TEXT';
/** More than the end mark takes, in any peer's framing. */
const TAIL_BYTES = 512;
/** Time for a server to finish with the last transfer, such as by writing its transcript. */
const SETTLE_MS = 300;

/** A program that answers `?` with READY, prints the file at an empty line, and then stays. */
export const printer = (file) => [
  'sh',
  '-c',
  `stty -echo; while read -r line; do [ "$line" ] && echo READY && continue; cat "$0"; echo ${END}; done`,
  file,
];

/**
 * Gives megabytes a second. `open(onData)` starts `printer` and gives `{ write, close }`, with `decode` if what
 * `onData` gets is framed. Decoding and checking are off the clock.
 */
export async function transfer(who, log, open) {
  const pieces = [];
  let onPiece;
  const carrier = await open((bytes) => {
    pieces.push(bytes);
    onPiece?.();
  });
  const { decode = (bytes) => bytes } = carrier;
  const endsWith = (text) => {
    const last = pieces.at(-1)?.length >= TAIL_BYTES ? pieces.slice(-1) : pieces.slice(-END.length - 2);
    return decode(Buffer.concat(last.map((piece) => piece.subarray(-TAIL_BYTES)))).includes(text);
  };
  await until(`${who} to be ready`, () => endsWith('READY') || void carrier.write('?\n'));
  await delay(SETTLE_MS);

  const elapsedMs = await time(
    () =>
      new Promise((resolve) => {
        onPiece = () => endsWith(END) && resolve();
        carrier.write('\n');
      }),
  );
  await carrier.close();
  expectWhole([decode(Buffer.concat(pieces))], log.shown, who);
  return log.megabytes / (elapsedMs / 1000);
}

/** The viewer in control of a new session named `id`. */
export async function openViewer(id, [program, ...args], onData) {
  const client = await connectClient();
  await client.create(id, { program, args, size: SIZE, lease: true });
  const attachment = await client.attach(id, {
    snapshot: false,
    flowControl: 'automatic',
    onData: (bytes) => onData(bytes),
  });
  return { write: attachment.write, close: () => client.stop(id).then(() => client.close()) };
}
