import { type Json, JsonError, limitPassedBy, MAX_NESTING, parseJson, readNumber } from '@wakil/json';
import { CORE_SCHEMA, intCoreTag, load, mergeTag, YAMLException } from 'js-yaml';
import { refusal } from '../candidate';

const exactInt: typeof intCoreTag = {
  ...intCoreTag,
  resolve: (source, ...rest) =>
    /^-?[1-9]\d{15,}$/.test(source) ? (readNumber(source) as number) : intCoreTag.resolve(source, ...rest),
};
const schema = CORE_SCHEMA.withTags(mergeTag, exactInt);

function checkExpansion(root: Json, maxBytes: number): void {
  const limit = limitPassedBy(root, maxBytes);
  if (limit === 'nesting')
    throw refusal('text', `has aliases that nest deeper than ${MAX_NESTING} levels; use $ref instead`);
  if (limit === 'size')
    throw refusal('text', `has aliases that expand past ${maxBytes} bytes (WAKIL_MAX_AGENT_BYTES)`);
}

export function readText(text: string, maxBytes: number): Json {
  try {
    if (/^\s*\{/.test(text)) return parseJson(text);
    const root = load(text, { schema, maxDepth: MAX_NESTING, maxTotalMergeKeys: 500_000 }) as Json;
    checkExpansion(root, maxBytes);
    return root;
  } catch (error) {
    if (error instanceof JsonError) throw refusal('text', error.message);
    if (!(error instanceof YAMLException)) throw error;
    const place = error.mark ? ` (at line ${error.mark.line + 1})` : '';
    const hint = /[:-]\u00A0|^\u00A0/m.test(text) ? '; replace its no-break spaces with plain ones' : '';
    throw refusal('text', `is not valid YAML${place}: ${error.reason.slice(0, 200)}${hint}`);
  }
}
