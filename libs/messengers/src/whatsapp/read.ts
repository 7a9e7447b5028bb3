import { UUID, type WhatsAppChannel } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import type { Arrival, Content, Report } from '../platform';
import { readPress } from '../press';
import { idIn, objectIn, objectsIn, textIn, timeIn } from '../wire/fields';
import { refusalOf } from './judge';

const NEEDS_NO_ANSWER = ['reaction', 'system', 'revoke', 'edit'];

function textOrStart(label: Json | undefined): Content {
  const text = textIn(label);
  return text ? { kind: 'text', text } : { kind: 'start' };
}

function interactiveContent({ button_reply: button, list_reply: row }: JsonObject): Content {
  if (!button && !row) return { kind: 'unreadable', what: 'other' };
  const { id, title } = objectIn(button ?? row);
  const press = readPress(textIn(id));
  return press ? { kind: 'press', press } : textOrStart(title);
}

function privateContent(message: JsonObject): Content | undefined {
  const type = textIn(message.type);
  if (type === 'system' && objectIn(message.system).type === 'user_changed_number') return { kind: 'moved' };
  if (!type || NEEDS_NO_ANSWER.includes(type)) return undefined;
  const part = objectIn(message[type]);
  if (type === 'text') return textIn(part.body) ? textOrStart(part.body) : undefined;
  if (type === 'interactive') return interactiveContent(part);
  // A template's quick reply. Its payload is the company's own.
  if (type === 'button') return textOrStart(part.text);
  if (type === 'request_welcome') return { kind: 'start' };
  const caption = textIn(part.caption);
  const what = type === 'image' ? 'picture' : type === 'audio' ? 'voice' : 'other';
  return { kind: 'unreadable', what, ...(caption && { caption }) };
}

/** A mention is `@` and the number, in the text itself. */
function groupContent({ text }: JsonObject, metadata: JsonObject): Content | undefined {
  const number = textIn(metadata.display_phone_number)?.replace(/\D/g, '');
  const mentions: string[] = textIn(objectIn(text).body)?.match(/(?<=@)\d+/g) ?? [];
  return number && mentions.includes(number) ? { kind: 'group' } : undefined;
}

function arrivalOf(message: JsonObject, metadata: JsonObject): Arrival[] {
  const id = idIn(message.id);
  // Somebody who has a username may come with no phone number, and only an id that is scoped to the business.
  const from = message.group_id ? idIn(message.group_id) : (idIn(message.from) ?? idIn(message.from_user_id));
  const content = message.group_id ? groupContent(message, metadata) : privateContent(message);
  return id && from && content ? [{ id, from, time: timeIn(message.timestamp, 1000), content }] : [];
}

/** Other programs may send from the same number, with callback data of their own. */
function reportOf({ biz_opaque_callback_data: key, status, errors }: JsonObject): Report[] {
  if (typeof key !== 'string' || !UUID.pattern.test(key)) return [];
  if (status === 'failed') return [{ key, refusal: refusalOf(objectsIn(errors)[0] ?? {}) }];
  return status === 'sent' || status === 'delivered' || status === 'read' ? [{ key }] : [];
}

export function readWhatsApp(body: Json, { phoneNumberId }: WhatsAppChannel) {
  const values = objectsIn(objectIn(body).entry)
    .flatMap(({ changes }) => objectsIn(changes))
    .filter(({ field }) => field === 'messages')
    .map(({ value }) => objectIn(value))
    .filter(({ metadata }) => objectIn(metadata).phone_number_id === phoneNumberId);
  return {
    arrivals: values.flatMap(({ messages, metadata }) =>
      objectsIn(messages).flatMap((message) => arrivalOf(message, objectIn(metadata))),
    ),
    reports: values.flatMap(({ statuses }) => objectsIn(statuses).flatMap(reportOf)),
  };
}
