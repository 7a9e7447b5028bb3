import { isCredentialName, isPasswordName } from './credential-names';

/** A name that a placeholder can hold. Empty if none is left of it. */
export const argNameOf = (wireName: string): string =>
  wireName
    .slice(0, 50)
    .replace(/[^\p{L}\p{N}_.-]+/gu, '_')
    .replace(/(?<=[^_])_$|^_(?=_proto)/g, '');

export const isKeyName = (name: string): boolean => isCredentialName(name) && /token|api.?key/i.test(name);

export const isSensitiveName = (name: string): boolean => isPasswordName(name) || isKeyName(name);
