import { Agent, SchemaCollection, type Shape, Source, TestFile } from '@wakil/contracts';

/** What can be kept in a file: its shape, and its folder. */
export const KINDS = {
  source: { shape: Source, folder: 'knowledge' },
  agent: { shape: Agent, folder: 'agents' },
  test: { shape: TestFile, folder: 'tests' },
} as const;

export type Kind = keyof typeof KINDS;

function schemaText(shape: Shape): string {
  const collection = new SchemaCollection('#/definitions/');
  const root = collection.refTo(shape);
  const closed = Object.entries(collection.schemas).map(([name, schema]) => [
    name,
    { ...schema, additionalProperties: false },
  ]);
  const definitions = Object.fromEntries(closed) as object;
  return `${JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', allOf: [root], definitions }, null, 2)}\n`;
}

/** The JSON Schemas for editors, by their paths. */
export const schemaFiles = (): [string, string][] =>
  Object.entries(KINDS).map(([kind, { shape }]) => [`schemas/${kind}.json`, schemaText(shape)]);
