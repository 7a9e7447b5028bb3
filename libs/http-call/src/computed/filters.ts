import { Liquid, type Template, type Value } from 'liquidjs';
import { createHash } from 'node:crypto';

const HASHES = ['sha256', 'sha512', 'sha1', 'md5'];

/** None takes a part of a text, since a credential could be read out through that, piece by piece. */
export const FILTERS = [...HASHES, 'date', 'base64_encode', 'url_encode', 'url_decode', 'upcase', 'downcase'];

export interface Filters {
  hasHash: boolean;
  apply(value: string): string;
}

let engine: Liquid | undefined;

function createEngine(): Liquid {
  const liquid = new Liquid({
    strictFilters: true,
    strictVariables: true,
    timezoneOffset: 0,
    locale: 'en-US',
    templates: {},
  });
  for (const name of HASHES)
    liquid.registerFilter(name, (text: string, encoding = 'hex') => {
      if (encoding !== 'hex' && encoding !== 'base64') throw new RangeError('Unknown encoding');
      return createHash(name)
        .update(text)
        .digest(encoding as 'hex' | 'base64');
    });
  return liquid;
}

/** Reads what follows a placeholder's first bar. Undefined if it is not a chain of the filters above. */
export function compileFilters(written: string): Filters | undefined {
  const liquid = (engine ??= createEngine());
  try {
    const template = liquid.parse(`{{ value | ${written} }}`);
    const names = (template[0] as Template & { value: Value }).value.filters.map(({ name }) => name);
    if (!names.length || names.some((name) => !FILTERS.includes(name))) return undefined;
    const apply = (value: string) => liquid.renderSync(template, { value }) as string;
    // A bad argument shows only in use.
    apply(new Date().toISOString());
    return { hasHash: names.some((name) => HASHES.includes(name)), apply };
  } catch {
    return undefined;
  }
}
