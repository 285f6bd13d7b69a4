#!/usr/bin/env node
// Turns the shell files under the current package's src/ into one module, so that a user's bundler needs no
// assets. Comment lines are dropped and continued lines are joined: a shell parses this code for each command.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const source = path.resolve('src');
const entries = readdirSync(source, { recursive: true })
  .filter((file) => /\.(sh|bash|zsh|fish)$/.test(file))
  .sort()
  .map((file) => [
    path.basename(file),
    readFileSync(path.join(source, file), 'utf8')
      .replace(/^ *#.*\n/gm, '')
      .replace(/ \\\n */g, ' '),
  ]);

writeFileSync(
  path.join(source, 'shell-code.generated.ts'),
  `export const shellCode = ${JSON.stringify(Object.fromEntries(entries), null, 2)};\n`,
);
