import type { Json } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Unimportable } from '../candidate';
import { inUrl } from '../literals';
import { objectOf, textOf } from './description';
import { type Member, membersOf } from './kind';
import type { KindReader } from './kind-reader';
import { asText } from './pairs';
import type { RequestBuilder } from './request-builder';
import { Schema } from './schema';

/** The template of an XML body, laid out as the schema's `xml` keywords say. */
export function xmlBody(source: Json | undefined, reader: KindReader, builder: RequestBuilder): string {
  const schemaOf = (sources: (Json | undefined)[]) => new Schema(reader.description, sources);
  const layoutOf = (schema: Schema) => objectOf(schema.all('xml')[0]);

  function tagOf(schema: Schema, fallback: string): { tag: string; start: string } {
    const { name = fallback, prefix, namespace } = layoutOf(schema);
    const tag = [prefix, name].map(textOf).filter(Boolean).join(':');
    if (!/^[\p{L}_][\p{L}\p{N}_.:-]{0,200}$/u.test(tag))
      throw new Unimportable(because('unimportable.xml_name'));
    const uri = inUrl(textOf(namespace)).replaceAll('&', '&amp;').replaceAll('"', '%22');
    return { tag, start: uri ? `${tag} xmlns${prefix ? `:${textOf(prefix)}` : ''}="${uri}"` : tag };
  }

  function element(name: string, schema: Schema, member: Member): string {
    const { kind, required } = member;
    const { tag, start } = tagOf(schema, name);
    const inner = kind.items ?? kind;
    if (inner.type !== 'object' && inner.type !== 'array') {
      const value = builder.arg(name, 'body', { kind: asText(kind), required });
      if (!kind.items) return `<${start}>${value}</${tag}>`;
      const item = tagOf(schemaOf(schema.all('items')), name);
      const items = `<${item.start}>${value}</${item.tag}>`;
      return layoutOf(schema).wrapped ? `<${start}>${items}</${tag}>` : items;
    }
    if (!kind.members || !required) {
      builder.leaveOut(name, member, because('import_note.nested_xml'));
      return '';
    }
    const { properties } = schema;
    let [attributes, children] = ['', ''];
    for (const [childName, child] of membersOf(kind)) {
      const own = schemaOf(properties.get(childName) ?? []);
      if (layoutOf(own).attribute)
        attributes += ` ${tagOf(own, childName).tag}="${builder.arg(childName, 'body', child)}"`;
      else children += element(childName, own, child);
    }
    return `<${start}${attributes}>${children}</${tag}>`;
  }

  const name = textOf(objectOf(source).$ref).split('/').at(-1) ?? '';
  return element(name, schemaOf([source]), { kind: reader.read(source), required: true });
}
