import { turnInputOf } from './read-input';

const message = { id: 'm', text: 'Hello' };

it('reads an input with no resume as a message, or else as a start', () =>
  expect([turnInputOf(message, undefined), turnInputOf(undefined, undefined)]).toEqual([
    { kind: 'message', message },
    { kind: 'start' },
  ]));

it.each<any>([
  ['resolved', { approved: true }, { kind: 'cardAnswer', answer: 'yes' }],
  ['resolved', { approved: false }, { kind: 'cardAnswer', answer: 'no' }],
  ['cancelled', { approved: true }, { kind: 'cardAnswer', answer: 'cancel' }],
  ['resolved', true, { kind: 'cardAnswer', answer: 'done' }],
  ['resolved', { result: 1 }, { kind: 'pageResult', report: { result: 1 } }],
])('reads a resume that is %s with %j, and keeps the message beside it', (status, payload, input) =>
  expect(turnInputOf(message, { interruptId: 'run.1', status, payload })).toEqual({
    ...input,
    waitId: 'run.1',
    message,
  }),
);
