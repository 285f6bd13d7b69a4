import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import tseslint from 'typescript-eslint';

/** The plugin looks for imports at the top level of a file, so a Svelte component is given to it as its scripts alone. */
const componentScripts = {
  parseForESLint(component, options) {
    const scripts = [...component.matchAll(/^<script\b.*?>$(.*?)^<\/script>/gms)].map(([, script]) => script);
    return tseslint.parser.parseForESLint(scripts.join('\n'), {
      ...options,
      filePath: `${options.filePath}.ts`,
    });
  },
};

const parsers = [
  { extensions: ['.js', '.ts'], parser: tseslint.parser },
  { extensions: ['.svelte'], parser: componentScripts },
];

/**
 * No file may import itself, by any path. Type imports count, because a file that needs another's types cannot be
 * understood or moved without it.
 */
export const noCycles = {
  plugins: { 'import-x': importX },
  settings: {
    // The plugin follows imports into these files only, and passes over others without a word.
    'import-x/extensions': parsers.flatMap(({ extensions }) => extensions),
    'import-x/parsers-next': parsers,
    'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
  },
  rules: {
    // Other packages are not read: the table in imports.js already rules out a cycle between packages.
    'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
    'import-x/no-self-import': 'error',
    // This forbids `import('./file.js').Type`, the one kind of import that the plugin does not see.
    '@typescript-eslint/consistent-type-imports': 'error',
  },
};
