export type { KubernetesConfig } from './config.js';
export { KubernetesError, type KubernetesErrorKind } from './errors.js';
export { KubernetesAdapter } from './kubernetes-adapter.js';
