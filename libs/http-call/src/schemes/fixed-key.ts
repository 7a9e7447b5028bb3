import { because } from '@wakil/phrases';
import { CallError } from '../call';
import type { Scheme } from './scheme';

/** A secret that is sent as it was stored. */
export const fixedKey: Scheme = {
  authenticate({ name, value }) {
    if (value?.includes('PRIVATE KEY-----'))
      throw new CallError('secret_unavailable', because('signing.key_is_sent', { name }));
    return value === undefined ? undefined : { value, hidden: [{ stored: value }] };
  },
};
