// Names, commands and prompts come from other programs, and VS Code reads markup in most places that show them.

/** A notification makes a link of `[text](command:…)`. A `[` that is left open would join a later link of ours. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(').replace(/\[(?![^\]]*\])/g, '(');
}

/** A quick pick or the status bar takes `$(date)` for the name of an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, '\\$&');
}

export function oneLine(text: string, maxLength = 200): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > maxLength ? `${line.slice(0, maxLength - 1)}…` : line;
}
