import type { Arg } from '@wakil/contracts';
import { isJsonObject, type Json, stringifyJson } from '@wakil/json';
import { unescape } from 'node:querystring';
import { because } from '@wakil/phrases';
import { isCredentialName, isRequestKey, RUN_ID } from '../credential-names';
import { inJsonString, inPair, inUrl, jsonObject } from '../literals';
import type { Credentials } from './credentials';

const decode = (text: string) => unescape(text.replaceAll('+', ' '));
const NAMED_VALUE = /(?<![\w.-])([\w.-]{1,100})\\?["']?\s{0,3}[=:]\s{0,3}\\?["']?(?=[^\s"'&,;\\{[])/g;

/** Whether text that is not parsed further, such as a URL or JSON within a value, names a credential. */
export const namesCredential = (text: string) =>
  /\/\/[^\s/:@]{1,200}:[^\s/@]{1,200}@/.test(text) ||
  Array.from(text.matchAll(NAMED_VALUE)).some(([, name = '']) => name !== 'key' && isCredentialName(name));

/** Writes the parts of one command as templates that send the same, with secrets for its credentials. */
export class Templates {
  readonly args: Arg[] = [];

  constructor(
    private readonly host: string,
    readonly credentials: Credentials,
  ) {}

  secret(
    name: string,
    value: string,
    description = because('import_secret.whole_value', { name: name.slice(0, 128) }),
  ): string {
    return this.credentials.refer(this.host, value, name, description);
  }

  text(text: string, encode: (literal: string) => string): string {
    return this.credentials.replace(this.host, text, encode);
  }

  /** Where there is no way to escape, text that looks like a placeholder goes as an argument's one value. */
  readonly verbatim = (text: string): string => {
    if (!/\{\{|<|\{$/.test(text)) return text;
    const name = `fixed_${this.args.length + 1}`;
    this.args.push({ name, type: 'enum', options: [text], default: text });
    return `{{args.${name}}}`;
  };

  pairs(text: string): string {
    const pair = (written: string) => {
      const start = written.indexOf('=') + 1;
      const [name, value] = [decode(written.slice(0, Math.max(start - 1, 0))), decode(written.slice(start))];
      const prefix = inUrl(written.slice(0, start));
      if (isRequestKey(name, 'body')) return prefix + RUN_ID;
      if (value && (isCredentialName(name) || namesCredential(value)))
        return prefix + this.secret(name, value);
      return this.credentials.holds(value) ? prefix + this.text(value, inPair) : inUrl(written);
    };
    return text.split('&').map(pair).join('&');
  }

  json(value: Json, name = '', isSecret = false): string {
    if (Array.isArray(value)) return `[${value.map((item) => this.json(item, name, isSecret)).join(', ')}]`;
    if (isJsonObject(value)) {
      // In {"key": "colour", "value": "red"}, the key is a name, and says whether the value is a credential.
      const label = 'value' in value ? (value.key ?? value.name) : undefined;
      const hides = (key: string) =>
        typeof label === 'string' && /^(key|value)$/.test(key)
          ? key === 'value' && isCredentialName(label)
          : isCredentialName(key) || (isSecret && !/type$|^(method|scheme|mode)$/i.test(key));
      return jsonObject(
        Object.entries(value).map(([key, member]) => [key, this.json(member, key, hides(key))]),
      );
    }
    if (value === null || typeof value === 'boolean' || value === '') return stringifyJson(value);
    if (typeof value === 'string' && isRequestKey(name, 'body')) return `"${RUN_ID}"`;
    const text = value.toString();
    if (isSecret || namesCredential(text)) return `"${this.secret(name, text)}"`;
    return typeof value === 'string' || this.credentials.holds(text)
      ? `"${this.text(text, inJsonString)}"`
      : text;
  }

  xml(text: string): string {
    const pieces = text.split(
      /(<[\w:.-]{1,100}(?:\s[^<>]*)?>(?:<!\[CDATA\[[^\]]*\]\]>|[^<]+)(?=<\/)|\s[\w:.-]{1,100}=(?:"[^"<]+"|'[^'<]+'))/,
    );
    const escape = (literal: string) => literal.replaceAll('{', '&#123;');
    const attributes = (start: string) => `${this.xml(start.slice(0, -1))}>`;
    return pieces
      .map((piece, index) => {
        const [, start = '', name = '', value = '', end = ''] =
          (index % 2
            ? (/^(<([\w:.-]+)[^<>]*>)(.*)()$/s.exec(piece) ?? /^(\s([\w:.-]+)=.)(.*)(.)$/s.exec(piece))
            : null) ?? [];
        if (!start) return this.text(piece, escape);
        const content = isCredentialName(name) ? this.secret(name, value) : this.text(value, escape);
        return (end ? start : attributes(start)) + content + end;
      })
      .join('');
  }
}
