import { existsSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { Comparison, RECEIVED } from './comparison.js';
import { entryPoints, packageFolders } from './entry-points.js';

/** What a program written against the built tree `releasedRoot` would lose with `currentRoot`, a sentence each. */
export function apiBreaks(releasedRoot, currentRoot) {
  const [released, current] = [releasedRoot, currentRoot].map(declarationFiles);
  const program = createProgram([...released.values(), ...current.values()], currentRoot);
  const checker = program.getTypeChecker();
  const comparison = new Comparison(checker);
  const breaks = [];
  const types = [];

  for (const [specifier, file] of released) {
    if (!current.has(specifier)) {
      breaks.push(`${specifier} is gone`);
      continue;
    }
    const [before, after] = [file, current.get(specifier)].map((each) => exportsOf(program, each));
    for (const [name, { value, type }] of before) {
      const now = after.get(name);
      if ((value && !now?.value) || (type && !now?.type)) {
        breaks.push(`${specifier} no longer exports ${name}`);
        continue;
      }
      if (value) breaks.push(...comparison.compare(value, now.value, RECEIVED, name));
      if (type) types.push({ name, before: type, after: now.type });
    }
  }

  // Functions and classes have now shown which types users supply. The wire protocol's table of methods shows it for
  // more of them, so it goes next. Any type that is still left can only be received.
  types.sort((a, b) => (b.name === 'Methods') - (a.name === 'Methods'));
  for (const { name, before, after } of types) {
    const roles = comparison.rolesOf(before);
    for (const role of roles.length > 0 ? roles : [RECEIVED])
      breaks.push(...comparison.compare(before, after, role, name));
  }
  return [...new Set(breaks)];
}

function declarationFiles(root) {
  const entries = packageFolders(root).flatMap(entryPoints);
  const missing = entries.find(({ file }) => !existsSync(file));
  if (missing) throw new Error(`${missing.file} does not exist. Run pnpm build first.`);
  return new Map(entries.map(({ specifier, file }) => [specifier, file]));
}

/** One program holds both trees, so that the compiler can relate their types. */
function createProgram(files, currentRoot) {
  const options = {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ESNext,
    strict: true,
    typeRoots: packageFolders(currentRoot).map((folder) => path.join(folder, 'node_modules/@types')),
    types: ['node'],
  };
  const host = ts.createCompilerHost(options);
  // The compiler loads one copy of packages that share a name and version, which would compare a tree with itself.
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const { resolvedModule: found } = ts.resolveModuleName(text, from, options, host);
      const isOurs = found && !found.resolvedFileName.includes('/node_modules/');
      return { resolvedModule: isOurs ? { ...found, packageId: undefined } : found };
    });
  return ts.createProgram(files, options, host);
}

/** For each name, the type of the `value` and the `type` that it stands for. A class has both. */
function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  if (!module) return new Map();
  const values = checker.getTypeOfSymbol(module);
  return new Map(
    checker.getExportsOfModule(module).map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = checker.getPropertyOfType(values, exported.name) !== undefined;
      return [
        exported.name,
        {
          // A constant may change its value: a limit can be raised.
          value: isValue && checker.getBaseTypeOfLiteralType(checker.getTypeOfSymbol(symbol)),
          type: (symbol.flags & ts.SymbolFlags.Type) !== 0 && checker.getDeclaredTypeOfSymbol(symbol),
        },
      ];
    }),
  );
}
