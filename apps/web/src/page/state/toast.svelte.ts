import { messageOf } from '@termyard/core/internal';

const SHOWN_MS = 7000;

/** The one passing message. A new one replaces it. */
export const toast = $state({ text: '' });
let timer: number | undefined;

export function report(problem: unknown): void {
  toast.text = messageOf(problem);
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

export function dismiss(): void {
  toast.text = '';
}
