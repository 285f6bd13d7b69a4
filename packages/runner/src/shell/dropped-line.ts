import { startTimer } from '@termyard/core/adapter';
import type { Program } from '../host.js';

const LOOK_MS = 50;
/** On a busy machine, a shell may take a moment between drawing its prompt and reading. */
const MAX_LOOKS = 20;

/**
 * When history expansion fails, as in `echo "done!now"`, bash drops the line and draws a new prompt without running its
 * prompt hooks. It draws just the same when it only repaints a line that it has yet to run, but then a line break follows.
 * So a line was dropped if none does, and the shell itself waits for keys.
 */
export class DroppedLineWatch {
  readonly #program: Program;
  readonly #onDropped: () => void;
  #cancel: (() => void) | undefined;

  constructor(program: Program, onDropped: () => void) {
    this.#program = program;
    this.#onDropped = onDropped;
  }

  /** A prompt has been drawn while an entered line has not ended. */
  start(looksLeft = MAX_LOOKS): void {
    this.stop();
    const cancel = (this.#cancel = startTimer(LOOK_MS, () => {
      const { channel, processes } = this.#program;
      channel.drain();
      if (this.#cancel !== cancel) return;
      this.stop();
      if (processes.foreground()?.pid !== channel.pid) return;
      const isReading = !channel.hasQueuedInput && processes.readers().state !== 'not-reading';
      if (isReading && processes.terminalMode() === 'editing') this.#onDropped();
      else if (looksLeft > 1) this.start(looksLeft - 1);
    }));
  }

  data(bytes: Uint8Array): void {
    if (this.#cancel && bytes.includes(0x0a)) this.stop();
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
