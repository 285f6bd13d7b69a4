import { AppendFile } from './append-file.js';
import type { Disk } from './disk.js';

/** `out` is from the program, `in` is to it. */
type Direction = 'in' | 'out';

const SEQUENCE = /\x1b\[([0-?]{0,256}[ -/]{0,4}[@-~])|\x1b\](\d{0,8})([^\x07\x1b]*)(?:\x07|\x1b\\)/g;
const UNFINISHED = /\x1b(?:\[[0-?]{0,256}[ -/]{0,4}|\][^\x07\x1b]*\x1b?)?$/;
/** Of an unfinished sequence, only so much is carried to the next piece. */
const MAX_CARRIED_CHARACTERS = 512;
/** The CSI input that a terminal sends by itself. The rest is keys, some of which encode letters. */
const REPORT = /^(?:[?>]?[\d;]*(?:[Rcnt]|\$y)|[IO]|20[01]~)$/;
/** Colours and prompt marks. Other OSC text (titles, paths, the clipboard) may repeat what was typed. */
const HARMLESS_OSC = /^(?:(?:4|1\d|104|11\d)(?:;(?:\d+|\?|#[\da-f]+|rgba?:[\da-f/]+))*|133;[A-D](?:;\d+)?)$/i;

export function openProtocolLog(file: string, disk: Disk): AppendFile {
  return new AppendFile(file, disk, {
    header: () => '# termyard protocol log v1\n',
    gap: (lostBytes) => `# ${lostBytes} bytes could not be written here\n`,
    rotateAtBytes: disk.limits.logFileBytes,
  });
}

/** Returns the function that logs the control sequences in one direction of one session. */
export function sequenceLogger(
  log: AppendFile,
  sessionId: string,
  direction: Direction,
): (bytes: Uint8Array) => void {
  let carried = '';
  return (bytes) => {
    if (carried === '' && !bytes.includes(0x1b)) return;
    const text = carried + Buffer.from(bytes).toString('latin1');
    const unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    carried =
      unfinished.length > MAX_CARRIED_CHARACTERS
        ? unfinished.slice(0, MAX_CARRIED_CHARACTERS - 1) + unfinished.slice(-1)
        : unfinished;

    const prefix = `${new Date().toISOString()} ${JSON.stringify(sessionId)} ${direction}`;
    let lines = '';
    for (const [, csi, code = '', payload = ''] of text.matchAll(SEQUENCE)) {
      if (csi === undefined) {
        lines += `${prefix} OSC ${HARMLESS_OSC.test(code + payload) ? code + payload : `${code};[withheld]`}\n`;
      } else if (direction === 'out' || REPORT.test(csi)) {
        lines += `${prefix} ${/^\??[\d;]*[nR]$/.test(csi) ? 'DSR' : 'CSI'} ${csi}\n`;
      }
    }
    if (lines !== '') log.append(Buffer.from(lines));
  };
}
