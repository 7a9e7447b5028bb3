import { getSchemaPath } from '@nestjs/swagger';
import type { Shape } from '@wakil/contracts';
import { KINDS } from '../files/kinds';
import { schemasOf } from './shape-schemas';

function schemaText(shape: Shape): string {
  const closed = Object.entries(schemasOf([shape])).map(([name, schema]) => [
    name,
    { ...schema, additionalProperties: false },
  ]);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    allOf: [{ $ref: getSchemaPath(shape) }],
    definitions: Object.fromEntries(closed) as object,
  };
  return `${JSON.stringify(schema, null, 2).replaceAll('"#/components/schemas/', '"#/definitions/')}\n`;
}

/** The JSON Schemas for editors, by their paths. */
export const schemaFiles = (): [string, string][] =>
  Object.entries(KINDS).map(([kind, { shape }]) => [`schemas/${kind}.json`, schemaText(shape)]);
