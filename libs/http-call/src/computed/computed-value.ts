import { type Fault, faultAt } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { type ComputedSource, type Placeholder, UnsendableValue, type Values } from '@wakil/placeholders';
import { compileFilters, FILTERS, type Filters } from './filters';

const OF_THE_SEND = ['request.time', 'request.nonce', 'request.method', 'request.host', 'run.id'];
/** These are read from the request, once it is filled. */
const OF_THE_CONTENT = ['request.path', 'request.query', 'request.target', 'request.body'];
export const SIGNATURE = 'request.signature';
export const SIGNED_TEXT = 'request.sign.text';

/** A placeholder whose value Wakil works out for each send. */
export interface ComputedValue {
  placeholder: Placeholder;
  /** Without its filters, like `request.body`. */
  variable: string;
  filters?: Filters;
}

export const isOfContent = ({ variable }: ComputedValue): boolean => OF_THE_CONTENT.includes(variable);

function faultOf(computed: ComputedValue, hasBar: boolean): Reason | undefined {
  const { placeholder, variable, filters } = computed;
  const { source, name, path } = placeholder;
  const written = `${source}.${name}`;
  const known = [...OF_THE_SEND, ...OF_THE_CONTENT, SIGNATURE];
  if (source !== 'cookies' && !known.includes(variable))
    return because('template.unknown_value', { written, known });
  if (hasBar && !filters) return because('template.bad_filter', { written, known: FILTERS });
  if (!isOfContent(computed) || path === SIGNED_TEXT) return undefined;
  if (!path.startsWith('request.headers.')) return because('template.not_known_yet', { written });
  return filters && !filters.hasHash ? because('template.hash_needed', { written }) : undefined;
}

export function readComputed(placeholders: Placeholder[]): { computed: ComputedValue[]; faults: Fault[] } {
  const computed: ComputedValue[] = [];
  const faults: Fault[] = [];
  for (const placeholder of placeholders) {
    const { source, name, path } = placeholder;
    if (source === 'args' || source === 'context' || source === 'secrets') continue;
    const [bare = '', chain] = name.split(/\|(.*)/s);
    const filters = chain === undefined ? undefined : compileFilters(chain);
    const value = { placeholder, variable: `${source}.${bare.trim()}`, filters };
    const fault = faultOf(value, chain !== undefined);
    if (fault) faults.push(faultAt(path, fault));
    computed.push(value);
  }
  return { computed, faults };
}

/** Puts the value among those that fill the request, through its filters. */
export function setComputed(values: Values, { placeholder, filters }: ComputedValue, text: string): void {
  try {
    (values[placeholder.source as ComputedSource] ??= {})[placeholder.name] = filters
      ? filters.apply(text)
      : text;
  } catch {
    throw new UnsendableValue(placeholder, because('unsendable.filter_failed'));
  }
}
