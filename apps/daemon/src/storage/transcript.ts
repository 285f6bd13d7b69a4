import { open } from 'node:fs/promises';
import { AppendFile, type FileFormat } from './append-file.js';
import { ifMissing, type Disk } from './disk.js';

// A transcript is one header line, then the session's output as it came. The header says how many bytes came
// before this file, so that an offset means the same after the file has moved to `.1`.
const HEADER = /^# termyard transcript v1 offset=(\d+)\n/;
const MAX_HEADER_BYTES = 64;

export interface TranscriptPage {
  bytes: Uint8Array;
  /** Where `bytes` begin. It is past the offset asked for when the beginning is no longer kept. */
  offset: number;
  /** The offset after the last byte written so far. */
  end: number;
}

export function openTranscript(file: string, disk: Disk, afterWrite?: FileFormat['afterWrite']): AppendFile {
  return new AppendFile(file, disk, {
    header: async () => `# termyard transcript v1 offset=${(await readPart(`${file}.1`, 0, 0))?.end ?? 0}\n`,
    gap: (lostBytes) => `\r\n[termyard: ${lostBytes} bytes could not be written here]\r\n`,
    rotateAtBytes: disk.limits.logFileBytes,
    afterWrite,
  });
}

export async function readTranscript(
  file: string,
  offset: number,
  maxBytes: number,
): Promise<TranscriptPage | undefined> {
  const newer = await readPart(file, offset, maxBytes);
  if (newer && newer.offset <= offset) return newer;
  const older = await readPart(`${file}.1`, offset, maxBytes);
  if (!older || !newer) return older ?? newer;
  return older.bytes.length > 0 ? { ...older, end: newer.end } : newer;
}

async function readPart(file: string, offset: number, maxBytes: number): Promise<TranscriptPage | undefined> {
  const handle = await open(file).catch(ifMissing);
  if (!handle) return undefined;
  const read = async (position: number, length: number): Promise<Buffer> => {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  };
  try {
    const { size } = await handle.stat();
    if (size === 0) return undefined;
    // A file whose header is damaged is still worth reading.
    const [header = '', before = '0'] = HEADER.exec((await read(0, MAX_HEADER_BYTES)).toString()) ?? [];
    const start = Number(before);
    const end = start + size - header.length;
    const from = Math.min(Math.max(offset, start), end);
    const bytes = await read(header.length + from - start, Math.min(maxBytes, end - from));
    return { bytes, offset: from, end };
  } finally {
    await handle.close();
  }
}
