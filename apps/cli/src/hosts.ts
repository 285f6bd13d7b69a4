import { daemonPaths } from '@termyard/config/paths';
import { warn } from './output/print.js';

/** The other machines of config.yaml: the command for each name. */
export async function loadHosts(
  report: (warning: string) => void = warn,
): Promise<ReadonlyMap<string, string>> {
  const { loadConfig } = await import('@termyard/config');
  const { config, warnings } = loadConfig(daemonPaths().configFile);
  for (const warning of warnings) report(warning);
  return config.hosts;
}

/** What `--via` runs: the command of the machine that it names, or else what it says. */
export async function viaCommand(via: string | undefined): Promise<string | undefined> {
  if (via === undefined || !/^[\w.-]+$/.test(via)) return via;
  return (await loadHosts()).get(via.toLowerCase()) ?? via;
}
