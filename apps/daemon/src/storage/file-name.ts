import { createHash } from 'node:crypto';

/**
 * The stem of a session's file names: a readable part, then a hash of the whole id. The hash keeps apart ids
 * that differ only in case, in punctuation or far along.
 */
export function fileStem(sessionId: string): string {
  const readable = sessionId.replace(/[^A-Za-z0-9]+/g, '_').slice(0, 80);
  // As UTF-16, because UTF-8 turns every lone surrogate into one character, and two ids could then share a hash.
  const hash = createHash('sha256').update(sessionId, 'utf16le').digest('hex');
  return `${readable}-${hash.slice(0, 20)}`;
}
