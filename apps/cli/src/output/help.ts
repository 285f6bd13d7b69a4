/** The end of a help text, from command lines and what each does. */
export function examples(lines: Record<string, string>): string {
  const entries = Object.entries(lines).map(([line, meaning]) => `  # ${meaning}\n  ${line}`);
  return `\nExamples:\n${entries.join('\n\n')}`;
}
