import { text } from 'node:stream/consumers';
import { EventStream } from './event-stream';

const event = (size: number) =>
  ({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: 'x'.repeat(size) }) as const;

it('cuts off a reader that has stopped reading', () => {
  const stream = new EventStream();
  for (let count = 0; count < 300; count++) stream.emit(event(10_000));
  stream.end();
  expect(stream.body.destroyed).toBe(true);
});

it('gives a reader one very large event, and what follows it at once', async () => {
  const stream = new EventStream();
  for (const size of [1, 5_000_000, 1]) stream.emit(event(size));
  stream.end();
  expect((await text(stream.body)).match(/^data: /gm)).toHaveLength(3);
});
