import { Readable } from 'node:stream';

/** Calls the server for each item, without a whole round trip's wait for each. The results keep their order. */
export const fewAtOnce = <Item, Result>(items: Item[], call: (item: Item) => Promise<Result>) =>
  Readable.from(items).map(call, { concurrency: 8 }).toArray() as Promise<Result[]>;
