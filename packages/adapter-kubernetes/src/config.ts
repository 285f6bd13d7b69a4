import type { ShellConfig } from '@termyard/core';
import { checkSize, DEFAULT_COLS, DEFAULT_ROWS, invalidArgument } from '@termyard/core/adapter';
import { shown } from '@termyard/core/internal';

export interface KubernetesConfig extends Pick<ShellConfig, 'cols' | 'rows'> {
  /** An image that has `sh` and `sleep`. Give this or `pod`. */
  image?: string | undefined;
  /** A pod template, as in a Deployment, with one container. Its `command` is replaced. */
  pod?: { metadata?: object | undefined; spec?: object | undefined } | undefined;
  /** The default is the template's, else that of the kubeconfig's context or the service account, else `default`. */
  namespace?: string | undefined;
  /** A file. The default is `$KUBECONFIG`, else `~/.kube/config`, else the service account of the pod that we run in. */
  kubeconfig?: string | undefined;
  /** The default is the kubeconfig's current context. */
  context?: string | undefined;
  /** bash, zsh or a POSIX sh in the image. The default is bash if it has one, else sh. */
  shell?: string | undefined;
  /** How long a pod may take to run, with the pull of its image. The default is 300,000 ms. */
  startTimeout?: number | undefined;
  /** How long a pod may stay unschedulable. Raise it where nodes are added on demand. The default is 10,000 ms. */
  scheduleTimeout?: number | undefined;
  /** The longest that a pod runs on after this process has died. The default is 120,000 ms, and the least 6,000. */
  orphanTimeout?: number | undefined;
}

export interface Settings extends KubernetesConfig {
  startTimeout: number;
  scheduleTimeout: number;
  /** The time between heartbeats. */
  tickSeconds: number;
}

/** lifeline.sh counts them, in whole seconds. */
const TICKS_TO_END = 6;
const MAX_ORPHAN_TIMEOUT_MS = 24 * 3_600_000;

/** Throws a typed error for an option that cannot work. `checkTemplate` does so for `image` and `pod`. */
export function settingsOf(config: KubernetesConfig): Settings {
  const { startTimeout = 300_000, scheduleTimeout = 10_000, orphanTimeout = 120_000 } = config;
  for (const name of ['image', 'namespace', 'kubeconfig', 'context', 'shell'] as const) {
    const value: unknown = config[name];
    if (value !== undefined && (typeof value !== 'string' || value === ''))
      throw invalidArgument(`${name} must be a string that is not empty, not ${shown(value)}.`);
  }
  for (const [name, value] of Object.entries<unknown>({ startTimeout, scheduleTimeout })) {
    if (!(typeof value === 'number' && value > 0))
      throw invalidArgument(`${name} must be a number of milliseconds above 0, not ${shown(value)}.`);
  }
  if (!(
    Number.isFinite(orphanTimeout) &&
    orphanTimeout >= TICKS_TO_END * 1000 &&
    orphanTimeout <= MAX_ORPHAN_TIMEOUT_MS
  ))
    throw invalidArgument(`orphanTimeout must be from 6,000 ms to 24 hours, not ${shown(orphanTimeout)}.`);
  checkSize(config.cols ?? DEFAULT_COLS, config.rows ?? DEFAULT_ROWS);
  return {
    ...config,
    startTimeout,
    scheduleTimeout,
    tickSeconds: Math.floor(orphanTimeout / TICKS_TO_END / 1000),
  };
}
