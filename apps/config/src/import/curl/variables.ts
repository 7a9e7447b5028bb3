// The variables in a manual's URL become arguments.
import { unescape } from 'node:querystring';
import { because, type Reason } from '@wakil/phrases';
import { argNameOf, isKeyName, isSensitiveName } from '../arg-names';
import { inUrl } from '../literals';
import { BRACKETED, nameIn } from '../path-variables';
import type { Templates } from './templates';

const WHOLE_VARIABLE = new RegExp(`^(?:${BRACKETED})$`, 'u');
/** `readUrl` writes each as `{name}`, and a URL encodes the braces. */
const IN_PATH = /(?<!%7B)(%7B(?:(?!%7[BD])[\w.%-]){1,600}%7D)(?!%7D)/;

function placeholderOf(written: string, templates: Templates): string {
  const isKey = templates.credentials.holds(written);
  if (isKey || isKeyName(written))
    return templates.secret('key', isKey ? written : `{${written}}`, because('import_secret.url_key'));
  const name = argNameOf(written);
  if (!templates.args.some((arg) => arg.name === name))
    templates.args.push({
      name,
      type: 'string',
      required: true,
      sensitive: isSensitiveName(name) || undefined,
    });
  return `{{args.${name}}}`;
}

export function pathOf(pathname: string, templates: Templates): string {
  const parts = pathname.split(IN_PATH).map((part, index) => {
    const name = index % 2 ? WHOLE_VARIABLE.exec(unescape(part)) : null;
    return name ? placeholderOf(nameIn(name.slice(1)), templates) : templates.text(part, inUrl);
  });
  return parts.join('');
}

/** In a header or a body, such a text may be meant as it is, so it is only pointed out. */
export function variableNotes(headers: string[], body = ''): Reason[] {
  const values = [...headers, ...(body.match(/(?<=["=])[^"=&]+(?=["&]|$)/g) ?? [])];
  return values.some((value) => WHOLE_VARIABLE.test(value)) ? [because('import_note.literal_variable')] : [];
}

/** A value that is one variable is an argument, unless its pair's name makes it a credential. */
export function queryOf(search: string, templates: Templates): string {
  const pairs = search.split('&').map((written) => {
    const kept = templates.pairs(written);
    const [name = '', value = ''] = written.split(/=(.*)/s);
    const variable = WHOLE_VARIABLE.exec(unescape(value));
    // `<b>` is markup, and `query={me}` is GraphQL.
    if (
      !variable ||
      kept.includes('{{') ||
      /^<.>$/.test(variable[0]) ||
      unescape(written).match(/^query=\{(?!query|\{)/)
    )
      return kept;
    return `${inUrl(name)}=${placeholderOf(nameIn(variable.slice(1)), templates)}`;
  });
  return pairs.join('&');
}
