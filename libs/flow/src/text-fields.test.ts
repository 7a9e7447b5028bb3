// No text field of any node type escapes checking. The fields are taken from the published schema of an agent.
import { NODE_TYPES } from '@wakil/nodes';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { graphFaults } from './graph-faults';
import { renameNode } from './rename-node';

const { schemas } = JSON.parse(
  readFileSync(join(__dirname, '../../../docs/openapi.json'), 'utf8'),
).components;
const resolved = (schema) => {
  const ref = schema.$ref ?? schema.allOf?.[0].$ref;
  return ref ? schemas[ref.split('/').at(-1)] : schema;
};

/** Each place in a schema that takes free text: its field's declaration, and a value with `text` at that place. */
function textPlacesIn(schema, fields, text: string, prefix = '') {
  return Object.entries<any>(resolved(schema).properties).flatMap(([name, property]) => {
    const own = resolved(property.items ?? property);
    const path = prefix + name + (property.items ? '[0]' : '');
    const holding = (value) => ({ [name]: property.items ? [value] : value });
    const field = fields?.[name];
    if (field?.kind === 'bound') return { path, field, value: holding(text) };
    if (field?.kind === 'filters')
      return { path: `${path}.equals`, field, value: holding({ field: 'plan', equals: text }) };
    if (field?.kind === 'condition') return { path, field, value: holding(text.replace(/[{}]/g, '')) };
    if (own.properties)
      return textPlacesIn(own, field?.fields, text, `${path}.`).map((place) => ({
        ...place,
        value: holding({ ...(field?.fields?.label && { label: 'A' }), ...place.value }),
      }));
    if (own.additionalProperties) return { path: `${path}.any`, field, value: holding({ any: text }) };
    return own.type === 'string' && !own.pattern && !own.enum ? { path, field, value: holding(text) } : [];
  });
}

const schemaOf = (type: string) =>
  schemas.Flow.properties.nodes.items.oneOf
    .map(resolved)
    .find(({ properties }) => properties.type.enum[0] === type);

const PLAIN = ['plain', 'phrases', 'pattern'];

const undeclaredIn = (schema, fields) =>
  textPlacesIn(schema, fields, '')
    .filter(
      ({ field }) =>
        ![...PLAIN, 'template', 'arguments', 'instructions', 'bound', 'condition', 'filters'].includes(
          field?.kind,
        ),
    )
    .map(({ path }) => path);

it.each(NODE_TYPES)('$type declares each of its texts as a template or as plain', ({ type, fields }) =>
  expect(undeclaredIn(schemaOf(type), fields)).toEqual([]),
);

it('would notice a text that is declared as neither', () => {
  const { fields } = NODE_TYPES.find(({ type }) => type === 'message')!;
  const properties = { ...schemaOf('message').properties, title: { type: 'string' } };
  expect(undeclaredIn({ properties }, fields)).toEqual(['title']);
});

const places = NODE_TYPES.flatMap(({ type, fields }) =>
  textPlacesIn(schemaOf(type), fields, '{{gone.text}}').map((place) => ({ type, ...place })),
);

it.each(places)(
  '$type: variables in $path are checked and renamed, unless it is plain',
  ({ type, path, field, value }) => {
    const flow: any = { start: 'own', nodes: [{ id: 'own', type, ...value }] };
    const isTemplate = !PLAIN.includes(field.kind);
    expect(
      graphFaults(flow, [])
        .filter(({ reason }) => reason.code.includes('variable'))
        .map((fault) => fault.path),
    ).toEqual(isTemplate ? [`nodes[0].${path}`] : []);
    expect(JSON.stringify(renameNode(flow, 'gone', 'found'))).toContain(
      isTemplate ? 'found.text' : '{{gone.',
    );
  },
);
