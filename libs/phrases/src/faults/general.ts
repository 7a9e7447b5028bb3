import type { Cause, Named } from '../wording';

export const GENERAL_FAULTS = {
  'general.quoted': ({ text }: { text: string }) => text,
  'general.at_path': ({ path, cause }: { path: string; cause: Cause }, named: Named) =>
    `${named(path)}: ${cause}`,
  'general.several': ({ causes, more }: { causes: Cause[]; more?: number }) =>
    [...causes, ...(more ? [`and ${more} more`] : [])].join('; '),
  'general.with_quote': ({ cause, text }: { cause: Cause; text: string }) => `${cause} ${text}`,
  'general.with_advice': ({ cause, advice }: { cause: Cause; advice: Cause }) => `${cause}; ${advice}`,
};
