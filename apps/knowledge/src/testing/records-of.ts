import { judgeFile } from '@wakil/http-call';
import { readSettings } from '@wakil/settings';
import { readFileSync } from 'node:fs';
import { PageReader } from '../fetching/page-reader';
import { FileReaders } from '../formats/file-readers';
import { kindOf } from '../formats/kind-of';

export const sample = (name: string) => readFileSync(`apps/knowledge/src/formats/testing/${name}`);

/** Gives a function that reads a file as a sync would, and resolves to its records or to the message that refuses it. */
export function useReader(limits = {}) {
  const readers = new FileReaders({ ...readSettings({}).limits, ...limits });
  afterAll(() => readers.close());
  return async (
    name: string,
    content: string | Buffer,
    { contentType = '', path = undefined, ...more }: any = {},
  ) => {
    const convert = async (body: Buffer) => {
      const kind = kindOf(body, contentType, name);
      return kind && readers.read({ kind, body, contentType, name, maxNesting: 100, path, ...more });
    };
    const outcome = await judgeFile(Buffer.from(content), convert, 100);
    if (outcome.error) return outcome.error.message as any;
    const reader = new PageReader({ path });
    return reader
      .list(outcome)
      .items.map((item) => reader.read(item))
      .map(({ id, content }) => ({ id, ...content }));
  };
}
