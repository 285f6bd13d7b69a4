import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Listeners } from '@termyard/core/adapter';
import type { Access, Role } from '../contract.js';

/** Long enough for a browser's cold start. */
const TICKET_LIFE_MS = 120_000;

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Digests have one length, so the time taken says nothing about either text. */
function same(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** Derived one way: a watcher cannot work back to the token that types. */
function watchTokenOf(control: string): string {
  return createHmac('sha256', control).update('watch').digest('base64url');
}

interface TokenStore {
  current(): string | undefined;
  revoked(): string[];
}

/** The secrets that open the gate, and the role that each gives. */
export class Tokens {
  /** Another broker has replaced the token. */
  readonly replaced = new Listeners();
  readonly #store: TokenStore;
  #control: string;
  #ticket: { secret: string; expiresAt: number } | undefined;

  constructor(control: string, store: TokenStore) {
    this.#control = control;
    this.#store = store;
  }

  get control(): string {
    return this.#control;
  }

  get watch(): string {
    return watchTokenOf(this.#control);
  }

  /** Takes over the stored token, if that is another one now. */
  refresh(): void {
    const stored = this.#store.current();
    if (stored === undefined || stored === this.#control) return;
    this.#control = stored;
    this.#ticket = undefined;
    this.replaced.emit();
  }

  isRevoked(offered: string): boolean {
    return this.#store.revoked().some((old) => same(offered, old) || same(offered, watchTokenOf(old)));
  }

  /** A stand-in for the token that works once. It can go on a command line, which other users can read. */
  issueTicket(): string {
    this.#ticket = { secret: randomToken(), expiresAt: Date.now() + TICKET_LIFE_MS };
    return this.#ticket.secret;
  }

  admit(offered: string): Access | undefined {
    this.refresh();
    if (same(offered, this.control) || this.#spendTicket(offered)) return this.#access('control');
    return same(offered, this.watch) ? this.#access('watch') : undefined;
  }

  #spendTicket(offered: string): boolean {
    const ticket = this.#ticket;
    if (!ticket || !same(offered, ticket.secret)) return false;
    this.#ticket = undefined;
    return Date.now() < ticket.expiresAt;
  }

  #access(role: Role): Access {
    return { role, token: this[role], watchToken: this.watch };
  }
}
