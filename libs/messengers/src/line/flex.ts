// The few components of LINE's Flex Messages that Wakil uses.
import type { JsonObject } from '@wakil/json';
import type { Button } from '../layout/panel';
import { cleaned, oneLine } from '../text/lines';
import { cut } from '../text/split';

/** A button is a box, whose text wraps. A press repeats the label in the chat, and that is what has a limit. */
export const MAX_LABEL = 300;
export const MAX_URI = 1000;
const MAX_ACTION_LABEL = 40;
const MAX_ALT_TEXT = 400;

export const COLORS = { good: '#067A35', bad: '#C0271D', unsure: '#8A5A00', quiet: '#666666' };

export const bytesOf = (value: JsonObject) => new TextEncoder().encode(JSON.stringify(value)).length;

/** None for a blank text, which LINE refuses. */
export const text = (content = '', style: JsonObject = {}): JsonObject[] =>
  cleaned(content).trim() ? [{ type: 'text', text: cleaned(content).trim(), wrap: true, ...style }] : [];

export const box = (contents: JsonObject[], style: JsonObject = {}): JsonObject => ({
  type: 'box',
  layout: 'vertical',
  spacing: 'md',
  contents,
  ...style,
});

const button = (label: string, action: JsonObject, isPrimary = false): JsonObject =>
  box(text(label, { align: 'center', weight: 'bold', color: isPrimary ? '#FFFFFF' : '#111111' }), {
    backgroundColor: isPrimary ? COLORS.good : '#EEF0F3',
    cornerRadius: 'md',
    paddingAll: 'lg',
    action: { label: cut(label, MAX_ACTION_LABEL), ...action },
  });

/** `said` is what the chat shows as the visitor's own words. */
export const pressButton = ({ label, data, isPrimary }: Button, said = label) =>
  button(label, { type: 'postback', data, displayText: cut(said, MAX_LABEL) }, isPrimary);

export const linkButton = (label: string, uri: string, isPrimary = false) =>
  button(label, { type: 'uri', uri }, isPrimary);

export const bubble = (body: JsonObject[], buttons: JsonObject[]): JsonObject => ({
  type: 'bubble',
  ...(body.length > 0 && { body: box(body) }),
  ...(buttons.length > 0 && { footer: box(buttons, { spacing: 'sm' }) }),
});

/** `summary` shows in a notification and in the list of chats. */
export const flexMessage = (summary: string, contents: JsonObject): JsonObject => ({
  type: 'flex',
  altText: cut(oneLine(summary), MAX_ALT_TEXT) || '…',
  contents,
});
