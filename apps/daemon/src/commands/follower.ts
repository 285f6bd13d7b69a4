import type { Waiting } from '@termyard/runner/internal';
import { toWireError, type Params } from '@termyard/sessiond-protocol';
import type { Peer, Stream } from '../clients/peer.js';
import type { Command } from './command.js';

const WINDOW_BYTES = 1024 * 1024;
const FRAME_BYTES = 256 * 1024;
/** A lossless follower this far back pauses the PTY. The log keeps more, so it loses nothing. */
const PAUSE_BYTES = 2 * 1024 * 1024;

/** A client's place in a command's text. It holds no text of its own. */
export class Follower implements Stream {
  readonly #command: Command;
  readonly #peer: Peer;
  readonly #streamId: number;
  readonly #paces: boolean;
  readonly #stopListening: () => void;
  readonly #followsRedraws: boolean;
  #offset: number;
  /** How much of the text before the offset had not been redrawn, when the client was last told. */
  #standing: number | undefined;
  #unacknowledgedBytes = 0;
  #sentUnfinished = '';
  #sentWaiting: Waiting | undefined;

  constructor(
    command: Command,
    peer: Peer,
    { streamId, offset = 0, lossless = false, redraws = false }: Omit<Params<'command.follow'>, 'commandId'>,
  ) {
    this.#paces = lossless && !peer.readOnly;
    this.#command = command;
    this.#peer = peer;
    this.#streamId = streamId;
    this.#offset = Math.min(offset, command.log.length);
    this.#followsRedraws = redraws;
    this.#standing = command.log.redrawn.standingBefore(this.#offset);
    this.#stopListening = command.changed.add(() => this.#advance());
    if (this.#paces) command.notePacer();
    peer.streams.set(streamId, this);
    this.#advance();
  }

  acknowledge(bytes: number): void {
    this.#unacknowledgedBytes = Math.max(0, this.#unacknowledgedBytes - bytes);
    this.#advance();
  }

  close(): void {
    this.#stopListening();
    this.#command.setSlow(this, false);
    this.#peer.streams.delete(this.#streamId);
  }

  #advance(): void {
    const { log, hasEnded, unfinished } = this.#command;
    const streamId = this.#streamId;
    const isCurrent = (): boolean =>
      this.#offset === log.length && this.#sentUnfinished === unfinished && this.#redrawnBytes === 0;
    while (!isCurrent() && this.#unacknowledgedBytes < WINDOW_BYTES) this.#sendText();

    this.#command.setSlow(this, this.#paces && !hasEnded && log.length - this.#offset > PAUSE_BYTES);

    // The question comes before the news that it waits for an answer.
    const waiting =
      isCurrent() || this.#command.waiting === this.#sentWaiting ? this.#command.waiting : undefined;
    if (waiting !== this.#sentWaiting)
      this.#peer.notify('command.waiting', { streamId, waiting: waiting !== undefined, asks: waiting?.asks });
    this.#sentWaiting = waiting;

    if (!hasEnded || !isCurrent()) return;
    this.close();
    try {
      this.#peer.notify('command.ended', { streamId, result: this.#command.readResult() });
    } catch (error) {
      this.#peer.notify('command.ended', { streamId, error: toWireError(error) });
    }
  }

  /** How much of what the client has was drawn over since it was last told. */
  get #redrawnBytes(): number {
    if (!this.#followsRedraws || this.#standing === undefined) return 0;
    return this.#standing - (this.#command.log.redrawn.standingBefore(this.#offset) ?? this.#standing);
  }

  /** Tells of redraws, and passes over frames that are already gone. Returns how much can be sent before the next. */
  #passRedraws(): number {
    if (!this.#followsRedraws) return Infinity;
    const bytes = this.#redrawnBytes;
    const { start, end } = this.#command.log.redrawn.nextStanding(this.#offset);
    if (bytes > 0 || start > this.#offset)
      this.#peer.notify('command.redrawn', { streamId: this.#streamId, bytes, offset: start });
    this.#offset = start;
    return end - start;
  }

  #sendText(): void {
    const { log } = this.#command;
    const streamId = this.#streamId;
    const maxBytes = Math.min(this.#passRedraws(), FRAME_BYTES);
    const { offset, bytes: settled } = log.read(this.#offset, maxBytes);
    if (offset > this.#offset)
      this.#peer.notify('command.skipped', { streamId, bytes: offset - this.#offset });
    this.#offset = offset + settled.length;
    this.#standing = log.redrawn.standingBefore(this.#offset);
    this.#sentUnfinished = this.#offset === log.length ? this.#command.unfinished : '';
    const unfinished = Buffer.from(this.#sentUnfinished);
    this.#unacknowledgedBytes += settled.length + unfinished.length;
    this.#peer.send({ type: 'text', streamId, settled, unfinished });
  }
}
