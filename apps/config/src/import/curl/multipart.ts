// A multipart body of text fields is written like a form's, so each of these gives a form's pairs.
import { Unimportable } from '../candidate';
import { inPair } from '../literals';

const sendsFile = () => new Unimportable('its multipart body has a file, and actions send only text fields');
const pair = (name: string, value: string) => `${inPair(name)}=${inPair(value)}`;
const typeNote = (name: string) => `the field ${name.slice(0, 128)} is sent without its own media type`;

const FIELD = /^(?:["“”]((?:\\.|[^\\])*?)["“”]|(.*?))(;\s*(?:type|filename|headers|encoder)=.*)?$/s;

/** Of `--form`, or of `--form-string`, whose value is taken as it is. */
export function formField(option: string, written: string, notes: string[]): string {
  const [, name, content = ''] = /^([^=]+)=(.*)$/s.exec(written) ?? [];
  if (!name) throw new Unimportable('a multipart field is not written as name=value');
  if (option === 'form-string') return pair(name, content);
  const [, quoted, bare = '', settings = ''] = FIELD.exec(content) ?? [];
  if (/^[@<]/.test(content) || settings.includes('filename=')) throw sendsFile();
  if (settings) notes.push(typeNote(name));
  return pair(name, quoted?.replace(/\\([\\"])/g, '$1') ?? bare.trim());
}

/** Of a body that is written out with its boundary, as browsers copy one. */
export function fieldsInBody(body: string, boundary: string, notes: string[]): string {
  const parts = `\n${body}`.split(`\n--${boundary}`).slice(1, -1);
  if (!parts.length) throw new Unimportable('its multipart body has no part between its boundaries');
  const fields = parts.map((part) => {
    const [head = '', value = ''] = part.split(/\r?\n\r?\n(.*)/s);
    const name = /\bname="([^"]*)"/.exec(head)?.[1];
    if (/\bfilename\*?=/.test(head)) throw sendsFile();
    if (!name) throw new Unimportable('a part of its multipart body has no name');
    if (/^content-type:/im.test(head)) notes.push(typeNote(name));
    return pair(name, value.replace(/\r$/, ''));
  });
  return fields.join('&');
}
