const packages = {
  core: [],
  config: ['core'],
  screen: ['core'],
  pool: ['core'],
  runner: ['core', 'screen'],
  'adapter-native': ['core', 'screen', 'runner'],
  'adapter-remote': ['core', 'runner', 'adapter-native'],
  manager: ['core', 'pool', 'adapter-native'],
  'sessiond-protocol': ['core'],
  'sessiond-client': ['core', 'config', 'sessiond-protocol'],
  'adapter-vscode': ['core', 'screen', 'adapter-native'],
  'adapter-kubernetes': ['core', 'adapter-remote'],
  acp: ['core', 'screen', 'adapter-native', 'sessiond-client'],
  mcp: ['core', 'sessiond-client'],
};
// The Kubernetes client is larger than all the rest, and would be bundled into the command.
const everyPackage = Object.keys(packages).filter((name) => name !== 'adapter-kubernetes');

/** Which of our packages the source in each folder may import. */
const allowed = {
  ...Object.fromEntries(Object.entries(packages).map(([name, list]) => [`packages/${name}`, list])),
  'apps/daemon': everyPackage,
  'apps/web': everyPackage,
  'apps/extension': [...everyPackage, 'daemon'],
  'apps/cli': [...everyPackage, 'daemon', 'web'],
};

/** The rules that hold a folder's source to its row of the table. Tooling and examples have no row. */
export function importRules(folder) {
  if (!/^(apps|packages)\//.test(folder)) return {};
  const names = allowed[folder];
  if (!names) throw new Error(`${folder} has no row in tooling/eslint/imports.js`);

  const banned = [
    {
      regex: `^(termyard$|@termyard\\x2f(?!(${names.join('|')})(\\x2f|$)))`,
      message: `${folder} may import ${names.join(', ') || 'none of our packages'}.`,
    },
    {
      regex: `^(\\.\\.\\x2f){2,}((apps|packages|tooling)\\x2f)?[\\w-]+\\x2f(src|dist)\\x2f`,
      message: 'Import another package by its name.',
    },
  ];
  if (folder !== 'packages/adapter-native') {
    banned.push({ regex: '^node-pty', message: 'The one PTY wrapper is in adapter-native.' });
  }
  return {
    'no-restricted-imports': ['error', { patterns: banned }],
    'no-restricted-syntax': [
      'error',
      ...banned.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex}/]`,
        message,
      })),
    ],
  };
}
