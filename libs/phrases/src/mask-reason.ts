import { isReason, mapParams, quoted, type Reason } from './reason';
import { wordReason } from './word-reason';

type Mask = (text: string) => string;

const withMaskedParams = (reason: Reason, mask: Mask): Reason => ({
  code: reason.code,
  params: mapParams(reason, (param) => {
    if (isReason(param)) return withMaskedParams(param, mask);
    return typeof param === 'string' ? mask(param) : param;
  }),
});

/**
 * The reason whose English wording is this one's, masked. A credential that is a number, or that reaches beyond one
 * parameter, cannot be masked in place. Then the whole masked text becomes the only parameter.
 */
export function maskReason(reason: Reason, mask: Mask): Reason {
  const maskedMessage = mask(wordReason(reason));
  const masked = withMaskedParams(reason, mask);
  return wordReason(masked) === maskedMessage ? masked : quoted(maskedMessage);
}
