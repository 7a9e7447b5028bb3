import { Description } from './description';

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const description = new Description({
  Part: {
    properties: { type: { type: 'string' } },
    discriminator: { propertyName: 'type', mapping: { box: ref('Box').$ref } },
  },
  Box: {
    allOf: [
      ref('Part'),
      {
        required: ['layout'],
        properties: { layout: { enum: ['vertical'] }, contents: { items: ref('Part') } },
      },
    ],
  },
});
const box = { type: 'box', layout: 'vertical' };

test.each([
  [box, undefined],
  [{ type: 'table' }, expect.stringContaining('/contents/0/type')],
  [{ type: 'box' }, expect.stringContaining('layout')],
  [{ ...box, colour: 'red' }, expect.stringContaining('colour')],
])('follows a discriminator to any depth, and judges %j', (inner, fault) => {
  expect(description.fault(ref('Part'), { ...box, contents: [inner] })).toEqual(fault);
});
