import type { Language } from '@wakil/phrases';
import { isEmail } from 'class-validator';
import { type CountryCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { AMBIGUOUS, INVALID, plainForms, type Reading } from './text';

const REGIONS: Partial<Record<Language, CountryCode>> = { id: 'ID', ja: 'JP' };
const PHONE = /(?<![\da-z])\(?\+?\d[\d ().-]{5,24}\d(?![\da-z])/gi;
const EMAIL = /(?<![\w.%+'-])[\w%+-][\w.%+'-]{0,63}@[a-z\d](?:[a-z\d.-]{0,250}[a-z\d])?/gi;

/** The country of a number that is typed without its code. Undefined for one that is not known. */
export const regionOf = (language: Language, given?: string): CountryCode | undefined =>
  given === undefined ? REGIONS[language] : isSupportedCountry(given) ? given : undefined;

export const phonesIn = (text: string): string[] => plainForms(text).match(PHONE) ?? [];

export const emailsIn = (text: string): string[] => plainForms(text).match(EMAIL) ?? [];

function readOne(found: string[], read: (one: string) => string | undefined): Reading<string> {
  if (new Set(found).size > 1) return AMBIGUOUS;
  const value = found[0] && read(found[0]);
  return value ? { value } : INVALID;
}

/** Gives E.164, like +6281234567890. A number of no known country stays as its digits. */
export const readPhone = (text: string, region: CountryCode | undefined): Reading<string> =>
  readOne(phonesIn(text), (typed) => {
    const digits = typed.replace(/\D/g, '');
    if (!region && !typed.includes('+'))
      return digits.length >= 7 && digits.length <= 15 ? digits : undefined;
    const phone = parsePhoneNumberFromString(typed, region);
    return phone?.isValid() ? phone.number : undefined;
  });

export function readEmail(text: string): Reading<string> {
  const plain = plainForms(text);
  return readOne(emailsIn(plain), (typed) => {
    const [before = '', behind = ''] = plain.split(typed);
    // Of "ana maria@…", "josé.ruiz@…" or "…@shop.co,id", only a part would be taken.
    const isPart = /^(?!it's|e-?mail)\w+ $|[\p{sc=Latin},.]$/iu.test(before) || /^(?:@|,\w)/.test(behind);
    return !isPart && isEmail(typed) ? typed.replace(/@.*/, (host) => host.toLowerCase()) : undefined;
  });
}
