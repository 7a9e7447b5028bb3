import { because } from '@wakil/phrases';
import { hasMarker, type TemplateReader } from './template-reader';

// Only names that can mean nothing else: a `token` or a `key` is as often a cursor or an id.
const UNMISTAKABLE = /^(api[-_]?key|access[-_]?token|client[-_]?secret)$/i;
const NO_CREDENTIAL = /^\s*(true|false|null|none|0|1)?\s*$/i;

/** Refuses a credential that is typed into a query or a body. */
export function checkTypedCredential(
  name: string,
  marked: string,
  path: string,
  reader: TemplateReader,
): void {
  if (UNMISTAKABLE.test(name) && !hasMarker(marked) && !NO_CREDENTIAL.test(marked))
    reader.report(path, because('credential.typed_in_field', { name }));
}
