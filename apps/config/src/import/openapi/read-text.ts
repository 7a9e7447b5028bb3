import { type Json, JsonError, limitPassedBy, MAX_NESTING, parseJson, readNumber } from '@wakil/json';
import { because, withAdvice } from '@wakil/phrases';
import { CORE_SCHEMA, intCoreTag, load, mergeTag, YAMLException } from 'js-yaml';
import { refusal } from '../candidate';
import { type Conflict, isUnusedIn, tolerantMapTag } from './duplicate-keys';

const exactInt: typeof intCoreTag = {
  ...intCoreTag,
  resolve: (source, ...rest) =>
    /^-?[1-9]\d{15,}$/.test(source) ? (readNumber(source) as number) : intCoreTag.resolve(source, ...rest),
};
const schema = CORE_SCHEMA.withTags(mergeTag, exactInt);

const MAX_CONFLICTS = 100;

const writtenTwice = ({ key }: Conflict) =>
  `the key "${key.slice(0, 100)}" is written twice, with different values; remove one`;

function checkExpansion(root: Json, maxBytes: number): void {
  const limit = limitPassedBy(root, maxBytes);
  if (limit === 'nesting') throw refusal('text', because('import.aliases_too_deep', { limit: MAX_NESTING }));
  if (limit === 'size') throw refusal('text', because('import.aliases_too_large', { limit: maxBytes }));
}

function readYaml(text: string, maxBytes: number): Json {
  const read = (onConflict: (conflict: Conflict) => string) => {
    const tag = tolerantMapTag(onConflict, (value) => checkExpansion(value, maxBytes));
    const limits = { maxDepth: MAX_NESTING, maxTotalMergeKeys: 500_000 };
    return load(text, { schema: schema.withTags(tag), json: true, ...limits }) as Json;
  };
  const conflicts: Conflict[] = [];
  const root = read((conflict) => (conflicts.push(conflict) > MAX_CONFLICTS ? writtenTwice(conflict) : ''));
  const isUnused = isUnusedIn(root, text);
  let harmless = conflicts.findIndex((conflict) => !isUnused(conflict));
  // Only the loader knows the line, so it reads once more, up to the conflict that matters.
  return harmless < 0 ? root : read((conflict) => (harmless-- ? '' : writtenTwice(conflict)));
}

export function readText(text: string, maxBytes: number): Json {
  try {
    if (/^\s*(\{|\/[/*])/.test(text)) return parseJson(text);
    const root = readYaml(text, maxBytes);
    checkExpansion(root, maxBytes);
    return root;
  } catch (error) {
    if (error instanceof JsonError) throw refusal('text', error.reason);
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark ? error.mark.line + 1 : undefined;
    const advice = /[:-]\u00A0|^\u00A0/m.test(text) ? because('import.replace_no_break_spaces') : undefined;
    throw refusal(
      'text',
      withAdvice(because('import.bad_yaml', { line, text: error.reason.slice(0, 200) }), advice),
    );
  }
}
