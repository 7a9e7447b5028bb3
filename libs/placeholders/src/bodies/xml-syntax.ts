import { because, type Reason } from '@wakil/phrases';
import * as xml from 'fast-xml-parser';

/** Where a text stops being well-formed XML. It does not quote the text, which may hold a credential. */
export function xmlFault(text: string): Reason | undefined {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The parser alone accepts a cut document.
  const verdict = xml.XMLValidator.validate(text);
  return verdict === true ? undefined : because('xml.malformed', { line: verdict.err.line });
}
