import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Declared here, so that this package compiles where koffi is not installed. */
export interface Koffi {
  load(path: null): { func(declaration: string): Call };
  address(memory: Uint8Array): bigint;
  errno(): number;
}
export type Call = (...args: unknown[]) => number;

/** A CommonJS bundle, as VS Code extensions are, has no `import.meta.url`. */
function ownRequire(): NodeJS.Require {
  return createRequire(typeof __filename === 'string' ? __filename : import.meta.url);
}

export function loadKoffi(): Koffi {
  const require = ownRequire();
  // By its path, which keeps a bundler from taking koffi away from its binaries. Node leaves links unresolved if its
  // last `stat` was of a socket, and under pnpm koffi would then not find them either.
  return require(realpathSync.native(require.resolve('koffi'))) as Koffi;
}

/**
 * For a short process on Linux. koffi's own loader takes a fifth as long as Node's start, so this goes straight to the
 * binary for glibc, where the pinned version keeps it. Any other C library is left to that loader.
 */
export function loadKoffiQuickly(): Koffi {
  const { arch } = process;
  try {
    const folders = ownRequire().resolve.paths('koffi') ?? [];
    const manifest = folders.map((folder) => `${folder}/koffi/package.json`).find(existsSync) ?? '';
    const require = createRequire(realpathSync.native(manifest));
    return require(`@koromix/koffi-linux-${arch}/linux_${arch}/koffi.node`) as Koffi;
  } catch {
    return loadKoffi();
  }
}
