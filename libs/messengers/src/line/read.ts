import type { Json, JsonObject } from '@wakil/json';
import type { Arrival, Content } from '../platform';
import { readPress } from '../press';
import { idIn, objectIn, objectsIn, textIn, timeIn } from '../wire/fields';

function messageContent({ type, text }: JsonObject): Content | undefined {
  if (type === 'image') return { kind: 'unreadable', what: 'picture' };
  if (type === 'audio') return { kind: 'unreadable', what: 'voice' };
  if (type !== 'text') return textIn(type) ? { kind: 'unreadable', what: 'other' } : undefined;
  const typed = textIn(text);
  return typed ? { kind: 'text', text: typed } : undefined;
}

function privateContent({ type, message, postback }: JsonObject): Content | undefined {
  if (type === 'message') return messageContent(objectIn(message));
  if (type === 'follow') return { kind: 'start' };
  if (type !== 'postback') return undefined;
  // LINE does not send the label of a rich menu's button, and its data is not for people to read.
  const press = readPress(textIn(objectIn(postback).data));
  return press ? { kind: 'press', press } : { kind: 'start' };
}

function groupContent({ type, message }: JsonObject): Content | undefined {
  const mentioned = objectsIn(objectIn(objectIn(message).mention).mentionees);
  const isAddressed = type === 'message' && mentioned.some(({ isSelf }) => isSelf === true);
  return type === 'join' || isAddressed ? { kind: 'group' } : undefined;
}

function arrivalOf(event: JsonObject): Arrival[] {
  // In standby, another of the account's modules has the chat.
  if (event.mode === 'standby') return [];
  const source = objectIn(event.source);
  const isPrivate = source.type === 'user';
  const from = idIn(isPrivate ? source.userId : (source.groupId ?? source.roomId));
  const content = isPrivate ? privateContent(event) : groupContent(event);
  const [id, replyToken] = [idIn(event.webhookEventId), idIn(event.replyToken)];
  if (!id || !from || !content) return [];
  return [{ id, from, time: timeIn(event.timestamp, 1), ...(replyToken && { replyToken }), content }];
}

export const readLine = (body: Json) => ({
  arrivals: objectsIn(objectIn(body).events).flatMap(arrivalOf),
  reports: [],
});
