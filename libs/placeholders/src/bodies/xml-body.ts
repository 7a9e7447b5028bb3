import { because } from '@wakil/phrases';
import { hasMarker, MARKER, type TemplateReader } from '../templates/template-reader';
import { checkTypedCredential } from '../templates/typed-credential';
import { type Encode, fillEach, fillLoosely, fillText, UnsendableValue } from '../templates/values';
import { BODY, type FillBody } from './fill-body';
import { xmlFault } from './xml-syntax';

const QUOTED = `"[^"]*"|'[^']*'`;
// An element that holds one placeholder and nothing else, or else any other piece of a document.
const PIECE = new RegExp(
  String.raw`(<[^\s<>!?/]+(?:\s(?:${QUOTED}|[^<>"'/])*)?>)(${MARKER})(</[^>]+>)|` +
    String.raw`<!\[CDATA\[.*?\]\]>|<!--.*?-->|<(?:${QUOTED}|[^>"'])*>|[^<]+`,
  'gs',
);
const ATTRIBUTE = new RegExp(String.raw`(\s+[^\s=<>]+\s*=\s*)(${QUOTED})`);
const TEXT_ELEMENT = /<(?:[\w-]+:)?([\w-]+)>([^<]*)<\//g;
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

const escape: Encode = (text, placeholder) => {
  if (NOT_XML.test(text)) throw new UnsendableValue(placeholder, because('unsendable.xml_control_character'));
  // A parser would normalise tabs and line ends that are written as they are.
  return text.replace(/[&<>"'\t\n\r]/g, (char) => `&${ENTITIES[char] ?? `#${char.charCodeAt(0)}`};`);
};

const outsideCdata: Encode = (text, placeholder) => `]]>${escape(text, placeholder)}<![CDATA[`;

const joined =
  (pieces: FillBody[]): FillBody =>
  (values) =>
    pieces.map((fill) => fill(values) ?? '').join('');

function markup(text: string, reader: TemplateReader): FillBody {
  const pieces = /^<[!?]/.test(text) ? [text] : text.split(ATTRIBUTE);
  const fills: FillBody[] = [];
  for (let index = 0; index < pieces.length; index += 3) {
    const [between = '', name = '', value = ''] = pieces.slice(index, index + 3);
    if (hasMarker(between + name)) reader.report(BODY, because('body.placeholder_in_markup'));
    const attribute = reader.split(name + value);
    fills.push((values) => between + (fillText(attribute, values, escape) ?? ''));
  }
  return joined(fills);
}

function piece([text, open, sole = '', close = '']: RegExpExecArray, reader: TemplateReader): FillBody {
  if (!hasMarker(text)) return () => text;
  if (open) {
    const fillOpen = markup(open, reader);
    const content = reader.split(sole);
    return (values) =>
      fillEach(content, values, escape)
        .map((item) => `${fillOpen(values) ?? ''}${item}${close}`)
        .join('');
  }
  const isCdata = text.startsWith('<![CDATA[');
  if (text.startsWith('<') && !isCdata) return markup(text, reader);
  const template = reader.split(text);
  return (values) => fillLoosely(template, values, isCdata ? outsideCdata : escape);
}

export function parseXmlBody(marked: string, reader: TemplateReader): FillBody | undefined {
  for (const [, name = '', text = ''] of marked.matchAll(TEXT_ELEMENT))
    checkTypedCredential(name, text, BODY, reader);
  const fault = xmlFault(marked);
  if (!fault) return joined(Array.from(marked.matchAll(PIECE), (match) => piece(match, reader)));
  reader.report(BODY, because('body.bad_xml', { cause: fault }));
  return undefined;
}
