import { homedir } from 'node:os';
import path from 'node:path';
import { messageOf } from '@termyard/core/internal';

/** What a check has found. It is meant to be pasted in public, so it quotes nothing of the user's. */
export interface Finding {
  /** A `note` is a limit that Termyard works with, and `skip` a check that could not be made. */
  status: 'ok' | 'note' | 'fail' | 'skip';
  text: string;
  remedy?: string;
}

/** Checks by name, in the order in which they are made. */
export type Checks<Subject = void> = Record<string, (subject: Subject) => Finding | Promise<Finding>>;

export const REPORT_IT = 'Please report this, with the whole of this output.';

export const ok = (text: string): Finding => ({ status: 'ok', text });
export const skip = (text: string): Finding => ({ status: 'skip', text });
export const note = (text: string, remedy: string): Finding => ({ status: 'note', text, remedy });
export const fail = (text: string, remedy: string): Finding => ({ status: 'fail', text, remedy });

/** Our errors put others' words in quotes or on further lines. Those go, and so do the folders of any path. */
export function publicMessage(error: unknown): string {
  const [line = ''] = messageOf(error).split('\n');
  return line
    .replace(/["'`].*["'`]/, '…')
    .replaceAll(`${homedir()}/`, '/')
    .replaceAll(homedir(), (home) => (home === '/' ? home : '~'))
    .replace(/(?<![\w.])\/\S+/g, (file) => `…/${path.basename(file)}`);
}
