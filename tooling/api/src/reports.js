import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { entryPoints, list, packageFolders } from './entry-points.js';

function extract(directory, declarations) {
  if (!existsSync(declarations)) throw new Error(`${declarations} does not exist. Run pnpm build first.`);
  // Left to itself, the compiler looks for globals such as Node's from the current directory.
  const types = path.join(directory, 'node_modules/@types');
  const folder = mkdtempSync(path.join(tmpdir(), 'termyard-api-'));
  try {
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: path.join(directory, 'package.json'),
      configObject: {
        projectFolder: directory,
        mainEntryPointFilePath: declarations,
        newlineKind: 'lf',
        compiler: {
          overrideTsconfig: {
            files: [declarations],
            compilerOptions: {
              module: 'NodeNext',
              target: 'ESNext',
              strict: true,
              skipLibCheck: true,
              typeRoots: [types],
              types: list(types),
            },
          },
        },
        apiReport: {
          enabled: true,
          reportFileName: 'report',
          reportFolder: folder,
          reportTempFolder: folder,
          includeForgottenExports: true,
        },
        messages: {
          extractorMessageReporting: { default: { logLevel: 'none' } },
          tsdocMessageReporting: { default: { logLevel: 'none' } },
        },
      },
    });
    Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
    // Whether a member has a comment is not part of the API.
    return readFileSync(path.join(folder, 'report.api.md'), 'utf8').replace(
      /^ *\/\/ (@public|\(undocumented|\(No @package).*\n/gm,
      '',
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Returns the reports under `root` that differ from the build. With `write`, it also brings them up to date. */
export function staleReports(root, { write }) {
  const stale = [];
  for (const directory of packageFolders(root)) {
    const folder = path.join(directory, 'api');
    const reports = new Map(
      entryPoints(directory).map(({ report, file }) => [`${report}.api.md`, extract(directory, file)]),
    );
    for (const name of new Set([
      ...reports.keys(),
      ...list(folder).filter((name) => name.endsWith('.api.md')),
    ])) {
      const [file, report] = [path.join(folder, name), reports.get(name)];
      if (existsSync(file) && readFileSync(file, 'utf8') === report) continue;
      stale.push(path.relative(root, file));
      if (!write) continue;
      mkdirSync(folder, { recursive: true });
      if (report === undefined) rmSync(file);
      else writeFileSync(file, report);
    }
  }
  return stale;
}
