import { type Json, type JsonObject, stringifyJson } from '@wakil/json';
import { because, type Reason, wordReason } from '@wakil/phrases';
import type { ComputedSource, Placeholder, Template } from './template-reader';

export type Values = Record<'args' | 'context' | 'secrets', JsonObject> &
  Partial<Record<ComputedSource, JsonObject>> & {
    /** For a multipart body. It must be one that nobody can guess. */
    boundary?: string;
  };

/** Thrown while filling. It names the placeholder, never the value. */
export class UnsendableValue extends Error {
  readonly reason: Reason;

  constructor({ source, name, path }: Placeholder, cause: Reason) {
    const reason = because('unsendable.value', { source, name, path, cause });
    super(wordReason(reason));
    this.reason = reason;
  }
}

export type Encode = (text: string, placeholder: Placeholder) => string;

export function valueOf({ source, name }: Placeholder, values: Values): Json | undefined {
  const named = values[source];
  return named && Object.hasOwn(named, name) ? (named[name] ?? undefined) : undefined;
}

/** The placeholder that is the whole template, if there is one. */
export const solePlaceholder = ([first, second]: Template): Placeholder | undefined =>
  typeof first === 'object' && second === undefined ? first : undefined;

export function asText(value: Json): string {
  if (typeof value === 'string') return value;
  return Array.isArray(value) ? value.map(asText).join(',') : stringifyJson(value);
}

export const verbatim: Encode = (text) => text;

export const percentEncode: Encode = (text, placeholder) => {
  if (/\p{Surrogate}/u.test(text))
    throw new UnsendableValue(placeholder, because('unsendable.half_surrogate'));
  return encodeURIComponent(text);
};

/** Undefined if a value is absent. */
export function fillText(template: Template, values: Values, encode: Encode): string | undefined {
  let text = '';
  for (const part of template) {
    if (typeof part === 'string') text += part;
    else {
      const value = valueOf(part, values);
      if (value === undefined) return undefined;
      text += encode(part.escape ? part.escape(asText(value)) : asText(value), part);
    }
  }
  return text;
}

/** For a place that can repeat: a text for each item of a list, and none if a value is absent. */
export function fillEach(template: Template, values: Values, encode: Encode): string[] {
  const sole = solePlaceholder(template);
  const list = sole && valueOf(sole, values);
  if (sole && Array.isArray(list)) return list.map((item) => encode(asText(item), sole));
  const text = fillText(template, values, encode);
  return text === undefined ? [] : [text];
}

/** For a place that cannot be dropped: an absent value is empty. */
export const fillLoosely = (template: Template, values: Values, encode: Encode): string =>
  template.map((part) => fillText([part], values, encode) ?? '').join('');
