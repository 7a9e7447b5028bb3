import type { Json } from '@wakil/json';
import { because, type Reason, wordReason } from '@wakil/phrases';
import { xmlFault } from '@wakil/placeholders';
import { decodeHTMLStrict } from 'entities';
import { XMLParser } from 'fast-xml-parser';

export class XmlError extends Error {
  constructor(readonly reason: Reason) {
    super(wordReason(reason));
  }
}

const elements = new WeakSet<object>();

/** Whether a value is an XML reply, or an element of one. */
export const isXmlElement = (value: Json) =>
  typeof value === 'object' && value !== null && elements.has(value);

/** For a copy of an XML reply too, so that paths read it in the same way. */
export function markAsXml(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  elements.add(value);
  for (const member of Object.values(value)) markAsXml(member);
}

const ignore = () => undefined;

// Entities that a document declares are never expanded. Feeds use HTML's without declaring them.
const entityDecoder = {
  decode: (text: string) => (text.includes('&') ? decodeHTMLStrict(text) : text),
  addInputEntities: ignore,
  setExternalEntities: ignore,
  setXmlVersion: ignore,
  reset: ignore,
};

/** Every value is text. Attributes are `@name`, and text beside attributes or elements is `#text`. */
export function parseXml(text: string, maxNesting: number): Json {
  const fault = xmlFault(text);
  if (fault) throw new XmlError(fault);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    parseTagValue: false,
    ignoreDeclaration: true,
    ignorePiTags: true,
    maxNestedTags: maxNesting - 1,
    jPath: false,
    entityDecoder,
  });
  try {
    const document = parser.parse(text) as Json;
    markAsXml(document);
    return document;
  } catch (error) {
    throw /nested tags/i.test((error as Error).message)
      ? new XmlError(because('json.too_deep', { limit: maxNesting }))
      : new XmlError(because('xml.refused'));
  }
}
