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

/** A JSON file, comments allowed, with our settings under `section`. It need not exist yet. */
export class SettingsFile {
  readonly #file: string;
  readonly #section: string;

  constructor(file: string, section: string) {
    this.#file = file;
    this.#section = section;
  }

  /** A member of the section. */
  get(name: string): unknown {
    const text = this.#read();
    const errors: ParseError[] = [];
    const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      const line = text.slice(0, errors[0].offset).split('\n').length;
      throw new Error(
        `${this.#file} is not valid JSON at line ${line} (${printParseErrorCode(errors[0].error)}). Nothing was changed.`,
      );
    }
    return this.#object(this.#object(settings, 'the whole file')?.[this.#section], this.#section)?.[name];
  }

  /** Undefined removes it. */
  set(name: string, value: unknown): void {
    this.#write([{ keys: [name], is: value }]);
  }

  /** What `update` would do to our entry. Nothing is written. */
  plan(update: (entry: Entry | undefined) => Entry): Change {
    const before = this.#object(this.get(SERVER_NAME), SERVER_NAME);
    return { file: this.#file, before, after: update(before) };
  }

  edit(update: (entry: Entry | undefined) => Entry): Change {
    const change = this.plan(update);
    const edits = differences(change).map(({ keys, is }) => ({ keys: [SERVER_NAME, ...keys], is }));
    if (edits.length > 0) this.#write(edits);
    return change;
  }

  /** Changes only these settings, so comments and the rest of the file stay. */
  #write(edits: { keys: string[]; is: unknown }[]): void {
    let text = this.#read();
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
    for (const { keys, is } of edits)
      text = applyEdits(text, modify(text, [this.#section, ...keys], is, { formattingOptions }));
    mkdirSync(path.dirname(this.#file), { recursive: true });
    writeFileAtomic.sync(this.#file, text);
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
