/**
 * - `question`, `secret`, `approval`: a program, or a coding agent, cannot go on. These last until they are answered.
 * - `notice`, `failed`, `finished`: something has happened. These last until a person looks.
 */
export type AttentionReason = 'question' | 'secret' | 'approval' | 'notice' | 'failed' | 'finished';

/** Why a person should look at a session. */
export interface Attention {
  reason: AttentionReason;
  /** The prompt, the message or the command: one line with no control characters. It may be empty. */
  text: string;
  /** Milliseconds since 1970. Each new attention of a session has a later one. */
  since: number;
  /** Present while it is a question for the agent that holds the terminal. Show it, but alert nobody yet. */
  quiet?: true;
}

interface MayNeedSomeone {
  attention?: Attention | null | undefined;
}

const RANKS: Record<AttentionReason, number> = {
  secret: 0,
  approval: 0,
  question: 0,
  failed: 1,
  notice: 2,
  finished: 2,
};
/** Also for a reason that a later version has added. */
const LOWEST_RANK = 2;

/**
 * For `sort`: sessions that cannot go on, then failures, then other news, each with the longest wait first. Those that
 * need nobody come last, and keep their order.
 */
export function byAttention({ attention: a }: MayNeedSomeone, { attention: b }: MayNeedSomeone): number {
  if (!a || !b) return Number(!a) - Number(!b);
  const rank = ({ reason }: Attention): number => (reason in RANKS ? RANKS[reason] : LOWEST_RANK);
  return rank(a) - rank(b) || a.since - b.since;
}
