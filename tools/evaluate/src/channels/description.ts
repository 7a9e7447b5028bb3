// A maker's OpenAPI description as a strict validator, which also refuses members that it does not name.
import { Ajv } from 'ajv';
import formats from 'ajv-formats';

export interface Schema {
  $ref?: string;
  type?: string;
  enum?: string[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
  [keyword: string]: unknown;
}

export type Schemas = Record<string, Schema>;

interface Media {
  content?: Record<string, { schema?: Schema; examples?: Record<string, { value: unknown }> }>;
}

export interface Operation {
  parameters?: { name?: string; in?: string; schema?: Schema }[];
  requestBody?: Media;
  responses: Record<string, Media>;
}

export interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

export const jsonOf = (media?: Media) => media?.content?.['application/json'];

const nameOf = (ref: string) => ref.split('/').at(-1) ?? '';

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

const merged = (first: Schema, second: Schema): Schema => ({
  ...first,
  ...second,
  required: [...new Set([...(first.required ?? []), ...(second.required ?? [])])],
  properties: { ...first.properties, ...second.properties },
});

export class Description {
  private readonly ajv = new Ajv({
    strict: false,
    logger: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  private readonly compiled = new Map<Schema, ReturnType<Ajv['compile']>>();
  private readonly added = new Set<string>();

  constructor(private readonly schemas: Schemas) {
    formats(this.ajv, ['uri', 'uuid', 'int32', 'int64']).addFormat('url', (text) => URL.canParse(text));
  }

  /** What is wrong with a value, if anything is. */
  fault(schema: Schema, value: unknown): string | undefined {
    const validate = this.compiled.get(schema) ?? this.ajv.compile(this.strict(schema));
    this.compiled.set(schema, validate);
    if (validate(value)) return undefined;
    const deepest = validate.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length)[0];
    return `${deepest?.instancePath} ${deepest?.message} ${JSON.stringify(deepest?.params)}`;
  }

  private named(ref: string): Schema {
    const schema = this.schemas[nameOf(ref)];
    if (!schema) throw new Error(`The description has no ${ref}`);
    return schema;
  }

  /** `allOf` is read as inheritance, which is what both makers mean by it. */
  private flat({ $ref, allOf, discriminator, ...own }: Schema): Schema {
    if ($ref) return this.flat(this.named($ref));
    return allOf ? [...allOf.map((part) => this.flat(part)), own].reduce(merged) : own;
  }

  private strict(schema: Schema): Schema {
    if (schema.$ref) {
      const name = nameOf(schema.$ref);
      if (!this.added.has(name)) {
        this.added.add(name);
        this.ajv.addSchema(this.strict(this.named(name)), name);
      }
      return { $ref: name };
    }
    const base = this.flat(schema);
    const { propertyName = '', mapping } = schema.discriminator ?? {};
    if (mapping) {
      const { oneOf, ...shared } = base;
      const allOf = Object.entries(mapping).map(([value, $ref]) => ({
        if: { properties: { [propertyName]: { const: value } } },
        then: this.strict(merged(shared, this.flat({ $ref }))),
      }));
      return {
        required: [propertyName],
        properties: { [propertyName]: { enum: Object.keys(mapping) } },
        allOf,
      };
    }
    const { properties, items, oneOf, nullable, ...rest } = base;
    return {
      ...rest,
      ...(properties && !oneOf && { additionalProperties: false }),
      ...(properties && { properties: mapValues(properties, (member) => this.strict(member)) }),
      ...(typeof rest.additionalProperties === 'object' && {
        additionalProperties: this.strict(rest.additionalProperties),
      }),
      ...(items && { items: this.strict(items) }),
      ...(oneOf && { oneOf: oneOf.map((one) => this.strict(one)) }),
    };
  }
}
