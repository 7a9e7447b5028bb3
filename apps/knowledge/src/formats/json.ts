import { type Json, JsonError, parseJson } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { type Contents, type Job, Unreadable } from './reading';

export function readJson(text: string, { kind, maxNesting }: Job): Contents {
  function parse(part: string, refusal: (cause: Reason) => Reason): Json {
    try {
      return parseJson(part, maxNesting);
    } catch (error) {
      throw error instanceof JsonError ? new Unreadable(refusal(error.reason)) : error;
    }
  }
  const readLine = (line: string, index: number) =>
    line.trim() ? [parse(line, () => because('file.bad_line', { line: index + 1 }))] : [];
  const value =
    kind === 'lines'
      ? text.split('\n').flatMap(readLine)
      : parse(text, (cause) => because('reply.undecodable', { cause }));
  return { format: 'json', value };
}
