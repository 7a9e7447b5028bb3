// Swagger's decorators are put on the shapes here, and not where the fields are declared. Browsers load the shapes
// too, and a server has no use for Swagger: it serves the generated document.
import { ApiExtraModels, ApiProperty, generateSchema, refs } from '@nestjs/swagger';
import { allShapes, type DeclaredField, declaredFields, type Shape } from '@wakil/contracts';

function optionsOf({ schema, shape, variants, list, isMap }: DeclaredField): object {
  const bounds = list && { minItems: list.min, maxItems: list.max };
  if (shape && isMap) return { type: 'object', additionalProperties: refs(shape())[0] };
  if (shape) return { type: () => shape(), isArray: list && true, ...bounds };
  const item = variants ? { oneOf: refs(...variants.values()) } : schema;
  if (list) return { type: 'array', items: item, ...bounds };
  // A node's shape is not written as a class, so its fields have no type for Swagger to read.
  if ('oneOf' in schema) return { type: Object, ...schema };
  // Given nothing, Swagger would take a field that may be any value for an object.
  return Object.keys(item).length ? item : { anyOf: [{}] };
}

const described = new Set<Shape>();

/** Tells Swagger what each shape's fields declare. */
export function describeShapes(): void {
  for (const shape of allShapes().filter((one) => !described.has(one))) {
    described.add(shape);
    for (const [name, field] of declaredFields(shape)) {
      const options = { ...optionsOf(field), required: !field.optional, description: field.description };
      ApiProperty(options)(shape.prototype as object, name);
      if (field.isMap && field.shape) ApiExtraModels(field.shape())(shape);
      if (field.variants) ApiExtraModels(...field.variants.values())(shape);
    }
  }
}

/** The JSON Schemas of these shapes and of those that they hold, by class name. */
export function schemasOf(shapes: Shape[]): Record<string, object> {
  describeShapes();
  return shapes.reduce((schemas, shape) => generateSchema(shape, schemas).schemas, {});
}
