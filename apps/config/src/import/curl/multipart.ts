// A multipart body of text fields is written like a form's, so each of these gives a form's pairs.
import { because, type Reason } from '@wakil/phrases';
import { Unimportable } from '../candidate';
import { inPair } from '../literals';

const sendsFile = () => new Unimportable(because('unimportable.multipart_file'));
const pair = (name: string, value: string) => `${inPair(name)}=${inPair(value)}`;
const typeNote = (name: string) => because('import_note.field_type', { name: name.slice(0, 128) });

const FIELD = /^(?:["“”]((?:\\.|[^\\])*?)["“”]|(.*?))(;\s*(?:type|filename|headers|encoder)=.*)?$/s;

/** Of `--form`, or of `--form-string`, whose value is taken as it is. */
export function formField(option: string, written: string, notes: Reason[]): string {
  const [, name, content = ''] = /^([^=]+)=(.*)$/s.exec(written) ?? [];
  if (!name) throw new Unimportable(because('unimportable.bad_multipart_field'));
  if (option === 'form-string') return pair(name, content);
  const [, quoted, bare = '', settings = ''] = FIELD.exec(content) ?? [];
  if (/^[@<]/.test(content) || settings.includes('filename=')) throw sendsFile();
  if (settings) notes.push(typeNote(name));
  return pair(name, quoted?.replace(/\\([\\"])/g, '$1') ?? bare.trim());
}

/** Of a body that is written out with its boundary, as browsers copy one. */
export function fieldsInBody(body: string, boundary: string, notes: Reason[]): string {
  const parts = `\n${body}`.split(`\n--${boundary}`).slice(1, -1);
  if (!parts.length) throw new Unimportable(because('unimportable.no_parts'));
  const fields = parts.map((part) => {
    const [head = '', value = ''] = part.split(/\r?\n\r?\n(.*)/s);
    const name = /\bname="([^"]*)"/.exec(head)?.[1];
    if (/\bfilename\*?=/.test(head)) throw sendsFile();
    if (!name) throw new Unimportable(because('unimportable.unnamed_part'));
    if (/^content-type:/im.test(head)) notes.push(typeNote(name));
    return pair(name, value.replace(/\r$/, ''));
  });
  return fields.join('&');
}
