import type { FoundLine } from '@termyard/sessiond-protocol';

/** As grep -n prints them: `12:` before a match, `13-` before its context, and if `separated`, `--` between groups. */
export function numberedLines(lines: readonly FoundLine[], { separated }: { separated: boolean }): string {
  return lines
    .map(({ number, text, matches }, index) => {
      const isApart = separated && number > (lines[index - 1]?.number ?? number) + 1;
      return `${isApart ? '--\n' : ''}${number}${matches ? ':' : '-'}${text}\n`;
    })
    .join('');
}
