export type { EmbeddingsSettings } from './embeddings';
export type { KafkaSecurity } from './kafka-security';
export type { Limits } from './limits';
export type { Network } from './network';
export type { OidcSettings } from './oidc';
export { readSettings, Settings } from './settings';
export { StartupError } from './startup-error';
export { type Environment, Variables } from './variables';
