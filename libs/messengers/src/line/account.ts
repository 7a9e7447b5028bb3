import type { Account, Platform, PlatformAnswer } from '../platform';
import { isSuccess } from '../wire/answer';
import { objectIn, textIn } from '../wire/fields';
import { lineFailure } from './judge';

export const ACCOUNT_PATHS = ['info', 'channel/webhook/endpoint'];

function webhookOf(answer?: PlatformAnswer): Account['webhook'] {
  if (answer?.status === 404) return null;
  const { endpoint, active } = objectIn(answer?.body);
  const url = textIn(endpoint);
  return url ? { url, isOn: active === true } : undefined;
}

export const readLineAccount: Platform['readAccount'] = ([info, webhook]) => {
  const { displayName, basicId } = objectIn(info?.body);
  if (info && !(isSuccess(info) && textIn(basicId))) return lineFailure(info);
  return {
    name: [displayName, basicId].flatMap((part) => textIn(part) ?? []).join(' '),
    webhook: webhookOf(webhook),
  };
};
