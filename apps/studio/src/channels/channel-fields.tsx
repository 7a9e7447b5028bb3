import type { ChannelType } from '@wakil/contracts';
import { apiUrlOf } from '@wakil/messengers/render';
import { MAX_SECRET_STEM } from '@wakil/placeholders';
import type { Leaf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { phrases } from '../language/language';

/** As each platform's console calls it. */
export const SECRET_LABELS = { line: phrases.channels.channelSecret, whatsapp: phrases.channels.appSecret };

/** The name that is suggested for one of a channel's secrets, like SHOP_LINE_TOKEN. */
export function secretNameFor(agentId: string, type: ChannelType, purpose: string): string {
  const ending = `_${type}_${purpose}`;
  return (agentId.slice(0, MAX_SECRET_STEM - ending.length) + ending).replaceAll('-', '_').toUpperCase();
}

export const PhoneNumberIdField = ({ field }: { field: Leaf<string> }) => (
  <TextField
    required
    code
    label={phrases.channels.phoneNumberId}
    description={phrases.channels.phoneNumberIdHint}
    field={field}
  />
);

export const ApiUrlField = ({ type, field }: { type: ChannelType; field: Leaf<string> }) => (
  <TextField
    code
    label={phrases.channels.apiUrl}
    description={phrases.channels.apiUrlHint}
    placeholder={apiUrlOf({ type })}
    field={field}
  />
);
