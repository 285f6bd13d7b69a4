import type { ILogger } from './events.js';
import type { ITerminalAdapter, ShellConfig } from './terminal.js';

type AdapterFactory = (config: ShellConfig, logger?: ILogger) => ITerminalAdapter;

// On the global object, because the bridge and the manager may each have their own copy of this package.
const key = Symbol.for('termyard.vscodeAdapters');

function offers(): { factory: AdapterFactory }[] {
  return ((globalThis as { [key]?: { factory: AdapterFactory }[] })[key] ??= []);
}

/** Makes managers of type `auto` or `vscode` use this adapter, until the returned function is called. */
export function offerVSCodeAdapter(factory: AdapterFactory): () => void {
  const offer = { factory };
  offers().push(offer);
  return () => {
    const index = offers().indexOf(offer);
    if (index >= 0) offers().splice(index, 1);
  };
}

export function offeredVSCodeAdapter(): AdapterFactory | undefined {
  return offers().at(-1)?.factory;
}
