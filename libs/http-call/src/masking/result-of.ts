import type { Json } from '@wakil/json';
import { credentialTest } from '@wakil/placeholders';
import { pickFields } from '../paths/pick-fields';
import type { ReplyPath } from '../paths/reply-path';
import { CredentialFinder, hideCredentials } from './hide-credentials';
import type { Masker } from './masker';

/**
 * What may be shown of a reply. A token or a link that the builder picks by its own name is wanted as it is, unless
 * it is one of the call's own credentials. Those go first, since a pattern might find only half of one.
 */
export function resultOf(reply: Json, fields: ReplyPath[] | undefined, masker: Masker): Json {
  if (!fields) return hideCredentials(masker.value(reply));
  const finder = new CredentialFinder();
  const wanted: Json[] = [];
  const show = (value: Json, name: string, isNamed: boolean): Json => {
    if (!isNamed) return finder.hide(value, name);
    if (Array.isArray(value)) return value.map((item) => show(item, name, true));
    if (typeof value !== 'string' || (/[\s"<]/.test(value) && !credentialTest(name)))
      return finder.hide(value);
    wanted.push(value);
    return value;
  };
  const picked = pickFields(reply, fields, (value, name, isNamed) =>
    show(masker.value(value), name, isNamed),
  );
  // Once more for the names of the members on the way to a picked field.
  return finder.hideEchoes(masker.value(picked), wanted);
}
