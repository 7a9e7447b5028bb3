import { argsSchema } from './args-schema';

const schemaOf = (rule: any) => JSON.parse(JSON.stringify(argsSchema([{ name: 'x', ...rule }]).properties.x));

describe("a tool's schema", () => {
  it('has items at every depth', () =>
    expect(schemaOf({ type: 'array', items: { type: 'array' } })).toEqual({
      type: 'array',
      items: { type: 'array', items: {} },
    }));

  it.each([
    [[10, 20], { type: 'number', enum: [10, 20] }],
    [['only'], { type: 'string', enum: ['only'] }],
    [['a', null], { type: 'string', enum: ['a'] }],
    [['a', 1], { type: 'string', enum: ['a', '1'] }],
  ])('gives the enum %j one type', (options, schema) =>
    expect(schemaOf({ type: 'enum', options })).toEqual(schema),
  );

  it('does not require what has a default', () => {
    const args: any = [
      { name: 'a', type: 'string', required: true },
      { name: 'b', type: 'number', required: true, default: 0 },
    ];
    expect(argsSchema(args).required).toEqual(['a']);
  });
});
