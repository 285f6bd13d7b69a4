import assert from 'node:assert/strict';

export const SIZE = { cols: 120, rows: 40 };
/** Enough to fill the screen and 2,000 lines of scrollback. */
export const SCROLLBACK_FILL_LINES = 2100;

/** A build log of about 80 bytes a line. No two lines are alike, and one in eight has colour and a tick. */
export function logText(lines) {
  const line = (number) => {
    const hash = (Math.imul(number + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
    const status = number % 8 === 0 ? '\x1b[32m✓ passed\x1b[0m' : 'compiled';
    return `[${String(number).padStart(7)}] ${status} packages/${'module/'.repeat(number % 7)}file-${hash}.ts in ${number % 997} ms (cached)\n`;
  };
  return Array.from({ length: lines }, (_, number) => line(number)).join('');
}

/** Writes that many megabytes of log to `file`. `shown` is what a terminal gets, and `plain` a command's text. */
export function writeLog(sandbox, megabytes) {
  const long = Buffer.from(logText(megabytes * 14_000));
  const text = long.toString('utf8', 0, long.lastIndexOf('\n', megabytes * 1e6) + 1);
  return {
    file: sandbox.write('log', text),
    megabytes: Buffer.byteLength(text) / 1e6,
    shown: Buffer.from(text.replaceAll('\n', '\r\n')),
    plain: text.replace(/\x1b\[\d+m/g, ''),
  };
}

export function expectWhole(pieces, expected, who) {
  assert.ok(Buffer.concat(pieces).includes(expected), `${who} did not deliver the text whole.`);
}
