// The hashes that a visitor's visits may be under.
import { stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';
import { claimantOf } from '../state/claimant';

export const namesOfAccount = (account: string): string[] => [
  claimantOf({ account }, [{ name: 'account', type: 'string' }], {}).account,
];

/** The site may have signed it as a string or as a number. */
export const namesOfSubject = (subject: string): string[] =>
  [stringifyJson(subject), subject].map((json) => hashToken(`jwt ${json}`));

/** For a search, which is not told whether the name is an account or a subject. */
export const namesOfEither = (name: string): string[] => [...namesOfAccount(name), ...namesOfSubject(name)];
