import { SvelteMap } from 'svelte/reactivity';

const MAX_NEWS = 4;

export interface News {
  title: string;
  text: string;
  /** It goes by itself, once it has been on screen for a while. */
  passes?: boolean;
}

/** What the person must not miss, by subject. Unlike a toast, it stays until it is dismissed or no longer true. */
export const news = new SvelteMap<string, News>();

export function tell(subject: string, item: News): void {
  news.set(subject, item);
  for (const oldest of [...news.keys()].slice(0, -MAX_NEWS)) news.delete(oldest);
}
