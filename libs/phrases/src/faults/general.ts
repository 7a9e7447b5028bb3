import type { Cause } from '../cause';

export const GENERAL_FAULTS = {
  'general.quoted': ({ text }: { text: string }) => text,
  'general.at_path': ({ path, cause }: { path: string; cause: Cause }) => `${path}: ${cause}`,
  'general.several': ({ causes, more }: { causes: Cause[]; more?: number }) =>
    [...causes, ...(more ? [`and ${more} more`] : [])].join('; '),
  'general.with_advice': ({ cause, advice }: { cause: Cause; advice: Cause }) => `${cause}; ${advice}`,
};
