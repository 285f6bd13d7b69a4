import { constants, openSync } from 'node:fs';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import type { Size } from '@termyard/sessiond-client';
import { attempt } from '../inheritance.js';
import { copySize, readModes, setModes } from '../system.js';
import { RelayTap } from './relay-tap.js';
import type { Audience } from './tap.js';

const [OUTPUT_FLAGS_AT, OPOST] = [4, 0x1];
/** Nothing tells of a change of modes that no output follows. */
const LOOK_MS = 100;

/**
 * For output that goes to a terminal. The program writes to a PTY of the same size that changes no byte, and keeps the
 * caller's terminal for its keys. Some programs, such as those that use curses, set the keyboard's modes through
 * stdout, so those are passed on.
 */
export class TerminalTap extends RelayTap {
  size: Size | undefined;
  readonly #master: number;
  readonly #real: number;
  #modes: Buffer;

  constructor(targets: readonly [number, ...number[]]) {
    const { master, path } = requireLibc().openTerminal();
    super([master, openSync(path, constants.O_RDWR | constants.O_NOCTTY)], targets);
    [this.#master, this.#real] = [master, targets[0]];
    setModes(master, withProcessing(readModes(this.#real), false));
    this.#modes = readModes(master);
    this.resize();
  }

  override start(audience: Audience): void {
    super.start(audience);
    setInterval(() => this.#passModesOn(), LOOK_MS);
  }

  override finish(): Promise<void> {
    this.#passModesOn();
    return super.finish();
  }

  resize(): void {
    const size = attempt(() => copySize(this.#real, this.#master));
    const isUsable = size && size.cols >= 2 && size.rows >= 1 && Math.max(size.cols, size.rows) <= 1000;
    this.size = isUsable ? size : undefined;
  }

  protected override take(bytes: Buffer): void {
    this.#passModesOn();
    super.take(bytes);
  }

  #passModesOn(): void {
    attempt(() => {
      const modes = readModes(this.#master);
      if (modes.equals(this.#modes)) return;
      setModes(this.#real, withProcessing(modes, isProcessing(readModes(this.#real))));
      if (isProcessing(modes)) setModes(this.#master, withProcessing(modes, false));
      this.#modes = readModes(this.#master);
    });
  }
}

function isProcessing(modes: Buffer): boolean {
  return (modes.readUInt32LE(OUTPUT_FLAGS_AT) & OPOST) !== 0;
}

function withProcessing(modes: Buffer, isOn: boolean): Buffer {
  const changed = Buffer.from(modes);
  changed.writeInt32LE((modes.readInt32LE(OUTPUT_FLAGS_AT) & ~OPOST) | (isOn ? OPOST : 0), OUTPUT_FLAGS_AT);
  return changed;
}
