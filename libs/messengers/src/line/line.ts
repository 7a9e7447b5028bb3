import type { LineChannel } from '@wakil/contracts';
import { apiUrlOf } from '../api-urls';
import type { Platform, PlatformRequest } from '../platform';
import { urlAt } from '../wire/answer';
import { hmacOf, isSameSignature } from '../wire/signature';
import { ACCOUNT_PATHS, readLineAccount } from './account';
import { MAX_LABEL } from './flex';
import { judgeLine } from './judge';
import { readLine } from './read';
import { MAX_BUTTONS, renderForLine } from './render';

const urlOf = (channel: LineChannel, path: string) => urlAt(apiUrlOf(channel), `v2/bot/${path}`);

export const LINE: Platform<LineChannel> = {
  maxLabel: { choice: MAX_LABEL, confirmation: MAX_LABEL },
  maxChoices: MAX_BUTTONS,
  messagesPerRequest: 5,
  hasRetryKeys: true,
  isSigned: (body, headers, secret) =>
    isSameSignature(headers['x-line-signature'], hmacOf(body, secret).toString('base64')),
  read: readLine,
  render: renderForLine,
  reopening: () => undefined,
  request(channel, { to, key, messages, replyToken }): PlatformRequest {
    // LINE refuses a retry key on a reply.
    if (replyToken)
      return { method: 'POST', url: urlOf(channel, 'message/reply'), body: { replyToken, messages } };
    const headers = { 'x-line-retry-key': key };
    return { method: 'POST', url: urlOf(channel, 'message/push'), headers, body: { to, messages } };
  },
  judge: judgeLine,
  accountRequests: (channel) => ACCOUNT_PATHS.map((path) => ({ method: 'GET', url: urlOf(channel, path) })),
  readAccount: readLineAccount,
};
