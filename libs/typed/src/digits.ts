// Digits with signs between them, where a point or a comma may be either a decimal sign or a thousands separator.
import type { Language } from '@wakil/phrases';
import { AMBIGUOUS, INVALID, type Reading } from './text';

const GROUPED = /^[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/;

/** Gives plain digits with a point. `isScaled` says that a word like "juta" follows, before which "1,5" is plain. */
export function readDigits(text: string, language: Language | undefined, isScaled: boolean): Reading<string> {
  if (/^\d+$/.test(text)) return { value: text };
  const [, whole = '', sign, fraction = ''] = /^(\d*)([.,])(\d+)$/.exec(text) ?? [];
  const [, separator, decimals] = GROUPED.exec(text) ?? [];
  const asDecimal = { value: `${whole || '0'}.${fraction}` };
  const decimalSign = language === 'id' ? ',' : '.';
  if (sign && separator) {
    if (!language) return AMBIGUOUS;
    if (sign !== decimalSign) return { value: whole + fraction };
    // Nobody writes three decimals of nothing, so they probably follow the other custom.
    return fraction === '000' ? AMBIGUOUS : asDecimal;
  }
  // "1500.000", "50.0000" and an Indonesian's "50.00" are more likely thousands with a slip.
  const maySlip = /^0{3,}$/.test(fraction) || (language === 'id' && sign === '.' && fraction.length > 1);
  if (language && maySlip && !isScaled && Number(whole)) return AMBIGUOUS;
  if (sign) return sign === '.' || sign === decimalSign || isScaled ? asDecimal : AMBIGUOUS;
  if (!separator) return INVALID;
  const grouped = decimals ? text.slice(0, -decimals.length - 1) : text;
  return { value: grouped.replaceAll(separator, '') + (decimals ? `.${decimals}` : '') };
}
