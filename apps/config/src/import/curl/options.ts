import { because, type Reason } from '@wakil/phrases';
import { plainForms } from '@wakil/typed';
import { unescape } from 'node:querystring';
import { parseArgs } from 'node:util';
import { Unimportable } from '../candidate';
import { inPair } from '../literals';
import { fieldsInBody, formField } from './multipart';
import { OPTIONS } from './option-names';
import { readUrl } from './url';

type Header = [name: string, value: string];

/** What a command would send. */
export interface Sent {
  method: string;
  url: URL;
  headers: Header[];
  body?: string;
  /** As `name:password`. */
  user?: string;
  /** The value of `--aws-sigv4`. */
  awsScope?: string;
  notes: Reason[];
}

const MAX_WORDS = 2000;
const MULTIPART = 'multipart/form-data';

function dataOf(option: string, value: string): string {
  const encodes = option === 'data-urlencode' || option === 'url-query';
  if (encodes ? value.includes('@') && !value.includes('=') : option !== 'data-raw' && value.startsWith('@'))
    throw new Unimportable(because('unimportable.data_from_file'));
  const start = value.indexOf('=') + 1;
  return encodes ? value.slice(0, start).replace(/^=/, '') + inPair(value.slice(start)) : value;
}

/** A header is ASCII, so a dash or a space of another kind comes from a word processor. */
function headersOf(written: string): Header[] {
  const [, name, content = ''] = /^(:?[\w!#$%&'*+.^`|~-]+) *(?::|;$)(.*)$/s.exec(plainForms(written)) ?? [];
  if (!name) throw new Unimportable(because('unimportable.bad_header'));
  return content.trim() || written.endsWith(';') ? [[name, content.trim().replace(/[“”]/g, '"')]] : [];
}

function optionsIn(args: string[]): [name: string, value: string][] {
  if (args.length > MAX_WORDS)
    throw new Unimportable(because('unimportable.too_many_words', { limit: MAX_WORDS }));
  return parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens.flatMap((token) => {
    if (token.kind !== 'option') return token.kind === 'positional' ? [['url', token.value]] : [];
    if (!Object.hasOwn(OPTIONS, token.name))
      throw new Unimportable(
        because('unimportable.unknown_option', { option: /^[\w.-]{0,30}/.exec(token.rawName)?.[0] ?? '' }),
      );
    return [[token.name, token.value ?? '']];
  });
}

export function readOptions(args: string[], variables: string[]): Sent {
  const options = optionsIn(args);
  const given = new Map(options);
  const each = <Value>(names: RegExp, read: (option: string, value: string) => Value) =>
    options.filter(([name]) => names.test(name)).map(([name, value]) => read(name, value));
  if (given.has('upload-file')) throw new Unimportable(because('unimportable.body_is_file'));

  const notes: Reason[] = [];
  const [data, query] = [each(/^(data|json)/, dataOf), each(/^url-query$/, dataOf)];
  const fields = each(/^form/, (name, value) => formField(name, value, notes));
  if (fields.length && data.length) throw new Unimportable(because('unimportable.form_and_data'));
  const url = readUrl(
    each(/^url$/, (_, value) => value),
    variables,
  );
  if (given.has('get')) query.push(...data.splice(0));
  url.search = [url.search.slice(1), ...query].filter(Boolean).join('&');

  const headers = each(/^(header|cookie)$/, (name, value) =>
    headersOf(name === 'cookie' ? `Cookie: ${value}` : value),
  ).flat();
  const named = (name: string) => headers.find(([other]) => other.toLowerCase() === name.toLowerCase());
  const imply = (name: string, value: string | false | undefined) => {
    if (value && !named(name)) headers.push([name, value]);
  };
  imply('Authorization', given.has('oauth2-bearer') && `Bearer ${given.get('oauth2-bearer') ?? ''}`);
  imply('User-Agent', given.get('user-agent'));
  imply('Accept', given.has('json') && 'application/json');
  imply('Content-Type', fields.length > 0 && MULTIPART);
  imply(
    'Content-Type',
    data.length > 0 && `application/${given.has('json') ? 'json' : 'x-www-form-urlencoded'}`,
  );

  let body = [...data, ...fields].join(given.has('json') ? '' : '&');
  const type = named('Content-Type') ?? ['', ''];
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/i.exec(type[1])?.[1];
  if (boundary && data.length) body = fieldsInBody(body, boundary, notes);
  if (boundary ?? fields.length) type[1] = MULTIPART;

  const inUrl = url.username || url.password ? unescape(`${url.username}:${url.password}`) : undefined;
  const hasBody = data.length + fields.length > 0;
  return {
    method: given.get('request') ?? (given.has('head') ? 'HEAD' : hasBody ? 'POST' : 'GET'),
    url,
    headers,
    body: body || undefined,
    user: given.get('user') ?? inUrl,
    awsScope: given.get('aws-sigv4'),
    notes,
  };
}
