import { type Json, JsonError, parseJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { mediaKind } from '@wakil/placeholders';
import { Unimportable } from '../candidate';
import { namesCredential, type Templates } from './templates';

const TEXTUAL = /^(text\/|application\/(graphql|(x-)?ndjson|jsonl|(x-)?yaml)\b)/i;

/** Undoes what a word processor does to JSON's own quotes and spaces, and leaves those inside its strings. */
const straightened = (text: string) =>
  text
    .replace(/(?<=[{[,:]\s{0,200})[“”„＂]|[“”＂](?=\s{0,200}[:,}\]])/g, '"')
    .replace(/("(?:\\.|[^"\\])*"?)|[^\S\n]/gs, (_, string?: string) => string ?? ' ');

/** Windows PowerShell needs `'{\"a\": 1}'`, with backslashes that no other shell takes out. */
const unescaped = (text: string) => text.replace(/\\([\\"])/g, '$1');

function readJson(body: string): Json {
  let fault: JsonError | undefined;
  for (const mend of [String, straightened, unescaped]) {
    try {
      return parseJson(mend(body));
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      fault ??= error;
    }
  }
  throw new Unimportable(
    because('unimportable.bad_json', { cause: fault?.reason ?? because('json.syntax', {}) }),
  );
}

const hasBraceInCdata = (text: string) =>
  text.includes('<![CDATA[') && text.lastIndexOf('{') > text.indexOf('<![CDATA[');

export function bodyOf(body: string, type: string, templates: Templates): string {
  const kind = mediaKind(type);
  if (kind === 'json') return templates.json(readJson(body));
  if (kind === 'form' || kind === 'multipart') {
    if (!/^\s*[{[<]/.test(body)) return templates.pairs(body);
    throw new Unimportable(because('unimportable.not_a_form'));
  }
  if (kind === 'xml' && body.split(']]>').some(hasBraceInCdata))
    throw new Unimportable(because('unimportable.brace_in_cdata'));
  if (kind === 'xml') return templates.xml(body);
  if (kind === 'other' && !TEXTUAL.test(type))
    throw new Unimportable(because('unimportable.body_unknown_type'));
  return namesCredential(body) ? templates.secret('body', body) : templates.text(body, templates.verbatim);
}
