import type { Scheme } from './scheme';

/** A secret that is sent as it was stored. */
export const fixedKey: Scheme = {
  authenticate: ({ value }) => (value === undefined ? undefined : { value, hidden: [{ stored: value }] }),
};
