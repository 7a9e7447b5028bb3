import { because } from '@wakil/phrases';
import type { Platform } from '../platform';
import { isSuccess } from '../wire/answer';
import { objectIn, textIn } from '../wire/fields';
import { whatsAppFailure } from './judge';

export const readWhatsAppAccount: Platform['readAccount'] = ([answer]) => {
  const failure = answer && !isSuccess(answer) ? whatsAppFailure(answer) : undefined;
  if (failure && 'reason' in failure) return failure;
  const { verified_name: name, display_phone_number: number } = objectIn(answer?.body);
  // The id of the business account, which Meta shows beside it, can be read too.
  if (!textIn(number)) return { reason: because('platform.not_a_number_id') };
  return { name: [name, number].flatMap((part) => textIn(part) ?? []).join(' ') };
};
