import { plainSchema, restoredInput } from './plain-schemas';

const line = { type: 'object', properties: { price: { type: 'number' }, note: { type: 'string' } } };
const schema = { type: 'object', properties: { lines: { type: 'array', items: line } } };

it('keeps in words the rules that it cannot keep as rules', () => {
  const properties = { count: { type: 'integer', maximum: 9 }, size: { type: 'string', enum: ['', 'L'] } };
  expect(plainSchema({ type: 'object', properties })!.properties).toEqual({
    count: { type: 'integer', description: '(maximum: 9)' },
    size: { type: 'string', description: 'One of ["","L"].' },
  });
});

it.each([
  ['{"lines":[{"price":"12.5","note":"12.5"}]}', '{"lines":[{"price":12.5,"note":"12.5"}]}'],
  [
    '{"lines":[{"price":"1.500"},{"price":"a lot"},{"price":3}]}',
    '{"lines":[{"price":"1.500"},{"price":"a lot"},{"price":3}]}',
  ],
  ['{"lines":[{"price":9123456789012345000}]}', 'null'],
  ['{"lines":', '{"lines":'],
])('reads %s back as %s', (input, read) => expect(restoredInput(input, schema)).toBe(read));
