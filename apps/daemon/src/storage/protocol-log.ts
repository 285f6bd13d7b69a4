import type { LoggedSequence } from '@termyard/screen/internal';
import { AppendFile } from './append-file.js';
import type { Disk } from './disk.js';

/** One line for each control sequence of every session. The screen has left out whatever could be typed text. */
export class ProtocolLog {
  readonly #writer: AppendFile;

  constructor(file: string, disk: Disk) {
    this.#writer = new AppendFile(file, disk, {
      header: () => '# termyard protocol log v1\n',
      gap: (lostBytes) => `# ${lostBytes} bytes could not be written here\n`,
      rotateAtBytes: disk.limits.logFileBytes,
    });
  }

  add(sessionId: string, { kind, direction, text }: LoggedSequence): void {
    const way = direction === 'output' ? 'out' : 'in';
    this.#writer.append(
      Buffer.from(`${new Date().toISOString()} ${JSON.stringify(sessionId)} ${way} ${kind} ${text}\n`),
    );
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }
}
