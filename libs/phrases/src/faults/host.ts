import type { Named } from '../wording';

export const HOST_FAULTS = {
  'host.not_allowed': ({ host }: { host: string }, named: Named) =>
    `${host} is not an allowed host; add it to ${named('allowedHosts')}`,
  'host.not_public': ({ host, origin }: { host: string; origin: string }) =>
    `${host} is not a public address; an operator can exempt ${origin} in WAKIL_PRIVATE_ORIGINS`,
  'host.not_https': ({ origin }: { origin: string }) =>
    `the URL must start with https://, or an operator can exempt ${origin} in WAKIL_PRIVATE_ORIGINS`,
  'host.resolves_to_private': ({ host }: { host: string }) =>
    `${host} resolves to an address that is not public; an operator can exempt its origin in WAKIL_PRIVATE_ORIGINS`,
};
