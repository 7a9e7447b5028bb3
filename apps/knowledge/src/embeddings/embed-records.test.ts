import { embedRecords } from './embed-records';
import { embed } from './model-client';

jest.mock('./model-client', () => ({
  ...jest.requireActual('./model-client'),
  embed: jest.fn(async (_, __, texts) => texts.map(() => [1])),
}));

test('no field of a record is sent to the model, though its text is a list of them', async () => {
  const table: any = {
    known: async () => new Map(),
    create() {},
    requireFit() {},
    add() {},
    sketches: { add() {} },
  };
  const content = { title: 'Kettle', text: 'supplier: Acme', fields: { supplier: 'Acme' } };
  const job = {
    model: { passagePrefix: '' } as any,
    network: {},
    table,
    signal: new AbortController().signal,
  };
  await embedRecords(job, 1, [{ key: 1, content }]);
  expect(jest.mocked(embed).mock.calls.flatMap(([, , texts]) => texts)).toEqual(['Kettle']);
});
