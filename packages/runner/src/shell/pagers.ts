/** Pagers that print and editors that return, so that neither waits for a person. */
export const NO_PAGER_ENV: Readonly<Record<string, string>> = {
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  GH_PAGER: 'cat',
  AWS_PAGER: 'cat',
  MANPAGER: 'cat',
  SYSTEMD_PAGER: 'cat',
  EDITOR: 'true',
  VISUAL: 'true',
  GIT_EDITOR: 'true',
  GIT_SEQUENCE_EDITOR: 'true',
};

/** The settings with `editor` in the place of each `true`, so that a skipped editor is noticed. */
export function withEditor(
  settings: Readonly<Record<string, string>>,
  editor: string,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [name, value === 'true' ? editor : value]),
  );
}

const SHOWN_NAME_CHARACTERS = 100;

/** A program such as `git rebase -i` reports success when its editor has changed nothing. */
export function skippedEditorNotice(file: string): string {
  const skipped = `An editor was skipped${file && `, so ${JSON.stringify(file.slice(0, SHOWN_NAME_CHARACTERS))} was used as it was`}.`;
  let example = 'VISUAL=vim EDITOR=vim';
  if (/^git-rebase-todo$/.test(file))
    example = `GIT_SEQUENCE_EDITOR=vim or GIT_SEQUENCE_EDITOR="sed -i '2s/pick/fixup/'"`;
  else if (/^[A-Z_]+MSG$|\.(?:diff|patch)$/.test(file)) example = 'GIT_EDITOR=vim';
  return `${skipped} To use a real one, begin the command with ${example}.`;
}
