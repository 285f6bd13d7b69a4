import type { SavedSession } from '../storage/storage.js';

const MAX_RUNNING_CHARACTERS = 60;

/** The lines between a saved screen and its new shell. */
export function restoredMarker({ savedAt, running }: Pick<SavedSession, 'savedAt' | 'running'>): string {
  const date = new Date(savedAt);
  const local = new Date(savedAt - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
  const lines = [
    `the screen above is from ${local}, ${running ? `while running ${oneLine(running)}` : 'at the prompt'}`,
    'restored; a new shell starts here',
  ];
  return lines.map((line) => `\x1b[0;7m termyard: ${line} \x1b[0m\r\n`).join('');
}

function oneLine(text: string): string {
  const characters = Array.from(text.replace(/[\p{Cc}\s]+/gu, ' '));
  const isLong = characters.length > MAX_RUNNING_CHARACTERS;
  return characters.slice(0, MAX_RUNNING_CHARACTERS).join('') + (isLong ? '…' : '');
}
