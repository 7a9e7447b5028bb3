import { because } from '@wakil/phrases';
import { Unimportable } from '../candidate';
import { withBraces } from '../path-variables';
import { SHELL_VARIABLE } from './shell';

/** Stands for a host that is a variable, until `baseUrl` replaces it. */
export const UNKNOWN_HOST = 'host.invalid';

/** Those of an action's URL and query together. */
const MAX_CHARACTERS = 40_000;
const PARTS = /^([^/]*:\/\/)?([^/?]*@)?([^/?]*)(.*?)(\?(?!\}).*)?$/s;

/** OData's and FHIR's `$count` and `$everything` are parts of a path, where the shell leaves them alone. */
function withShellVariablesInBraces(text: string, variables: string[]): string {
  const expanded = new Set(variables);
  return text.replace(/\$\{env:(\w+)\}/g, '{$1}').replace(SHELL_VARIABLE, (written) => {
    if (/^\$[{(]/.test(written) || !(expanded.has(written) || written === written.toUpperCase()))
      return written;
    return `{${written.replace(/^\$(env:)?|%/g, '')}}`;
  });
}

/** The URL, with each variable of its path, and each shell variable that is a query's value, as `{name}`. */
export function readUrl([written = '', other]: string[], variables: string[]): URL {
  if (written.length > MAX_CHARACTERS)
    throw new Unimportable(because('unimportable.url_too_long', { limit: MAX_CHARACTERS }));
  // Chrome puts a backslash before the brackets that curl would take for a pattern.
  const plain = written.replace(/\\([[\]{}])/g, '$1').replace(/^<(https?:.*)>$/s, '$1');
  const [, scheme = 'https://', user = '', host = '', path = '', query = ''] = PARTS.exec(plain) ?? [];
  const start = /[{<$%]/.test(scheme + host) ? `https://${user}${UNKNOWN_HOST}` : scheme + user + host;
  const inBraces = (text: string) => withShellVariablesInBraces(text, variables);
  const url = URL.parse(
    start +
      withBraces(inBraces(path).replace(/%(7B|7D|3C|3E)/gi, decodeURIComponent)) +
      query.replace(/(?<==)[$%][\w:{}]+%?(?=&|$)/g, inBraces),
  );
  if (url && other === undefined && /^https?:$/.test(url.protocol)) return url;
  throw new Unimportable(because('unimportable.one_url'));
}
