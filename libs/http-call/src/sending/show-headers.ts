import { textOf } from '@wakil/json';
import { HIDDEN, isCredentialHeader } from '@wakil/placeholders';
import { headerOf, type ReplyHeaders } from '../call';
import { hideCredentials } from '../masking/hide-credentials';
import type { Masker } from '../masking/masker';
import { namesCsrfToken } from './credentials';

/** A reply's headers as a builder may see them. Of a cookie that is its name and its attributes. */
export function showHeaders(headers: ReplyHeaders = {}, masker: Masker): Record<string, string> {
  const shown = (name: string) => {
    if (name === 'set-cookie')
      return masker.text(
        [headers[name] ?? []]
          .flat()
          .map((line) => line.replace(/^([^=;]*=)?[^;]*/, `$1${HIDDEN}`))
          .join('\n'),
      );
    if (isCredentialHeader(name) || namesCsrfToken(name)) return HIDDEN;
    return textOf(hideCredentials(masker.text(headerOf(headers, name) ?? ''), name));
  };
  return Object.fromEntries(Object.keys(headers).map((name) => [name, shown(name)]));
}
