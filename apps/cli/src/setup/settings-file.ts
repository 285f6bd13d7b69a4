import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
// Its main entry is UMD, which cannot be bundled.
import {
  applyEdits,
  modify,
  parse,
  printParseErrorCode,
  type ParseError,
} from 'jsonc-parser/lib/esm/main.js';
import writeFileAtomic from 'write-file-atomic';
import { differences, SERVER_NAME, type Change, type Entry } from './entry.js';

/** The folder that a variable names, or else this one under the home directory. An empty variable is an unset one. */
export function settingsFolder(variable: string, usual = ''): string {
  const folder = process.env[variable] ?? '';
  return folder === '' ? path.join(homedir(), usual) : folder;
}

/** A JSON file, comments allowed, that lists servers under `section`. It need not exist yet. */
export class SettingsFile {
  readonly #file: string;
  readonly #section: string;

  constructor(file: string, section: string) {
    this.#file = file;
    this.#section = section;
  }

  /** What `update` would do to our entry. Nothing is written. */
  plan(update: (entry: Entry | undefined) => Entry): Change {
    const text = this.#read();
    const errors: ParseError[] = [];
    const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      const line = text.slice(0, errors[0].offset).split('\n').length;
      throw new Error(
        `${this.#file} is not valid JSON at line ${line} (${printParseErrorCode(errors[0].error)}). Nothing was changed.`,
      );
    }
    const servers = this.#object(settings, 'the whole file')?.[this.#section];
    const before = this.#object(this.#object(servers, this.#section)?.[SERVER_NAME], SERVER_NAME);
    return { file: this.#file, before, after: update(before) };
  }

  /** Changes only the settings that differ, so comments and the rest of the file stay. */
  edit(update: (entry: Entry | undefined) => Entry): Change {
    const change = this.plan(update);
    const edits = differences(change);
    if (edits.length === 0) return change;
    let text = this.#read();
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
    for (const { keys, is } of edits)
      text = applyEdits(text, modify(text, [this.#section, SERVER_NAME, ...keys], is, { formattingOptions }));
    mkdirSync(path.dirname(this.#file), { recursive: true });
    writeFileAtomic.sync(this.#file, text);
    return change;
  }

  #object(value: unknown, name: string): Entry | undefined {
    if (value === undefined || (value instanceof Object && !Array.isArray(value)))
      return value as Entry | undefined;
    throw new Error(`${this.#file}: ${name} must be an object. Nothing was changed.`);
  }

  #read(): string {
    try {
      return new TextDecoder().decode(readFileSync(this.#file));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
      throw error;
    }
  }
}
