import type { BasicAuth } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { toBase64 } from './decoded';
import type { Template, TemplateReader } from './template-reader';
import { type Encode, fillText, UnsendableValue, type Values, verbatim } from './values';

export interface BasicTemplate {
  /** The half that is the credential. */
  key: Template;
  /** The Authorization header. Undefined if a value is absent. */
  fill(values: Values): string | undefined;
}

const inName: Encode = (text, placeholder) => {
  if (text.includes(':')) throw new UnsendableValue(placeholder, because('unsendable.basic_colon'));
  return text;
};

export function parseBasic({ username, password = '' }: BasicAuth, reader: TemplateReader): BasicTemplate {
  const marked = reader.mark(username.trim(), 'request.basic.username');
  if (marked.includes(':')) reader.report('request.basic.username', because('unsendable.basic_colon'));
  const name = reader.split(marked);
  const secret = reader.split(reader.mark(password.trim(), 'request.basic.password'));
  const key = secret.some((part) => typeof part !== 'string') ? secret : name;
  reader.amend(key, { sensitive: true });
  return {
    key,
    fill(values) {
      const halves = [fillText(name, values, inName), fillText(secret, values, verbatim)];
      return halves.includes(undefined) ? undefined : `Basic ${toBase64(halves.join(':'))}`;
    },
  };
}
