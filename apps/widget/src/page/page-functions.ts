import type { PageReport, PageTask } from '@wakil/contracts';
import type { Json } from '@wakil/json';

export type PageFunction = (args: object, context: { signal: AbortSignal }) => unknown;

// JSON.stringify alone would turn a Map or an element into {}, and NaN into null.
function onlyJson(_: string, value: unknown): unknown {
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (/^(Object|Array|String|Boolean|Null|Undefined)$/.test(kind) || Number.isFinite(value)) return value;
  throw new TypeError(`It holds a ${kind} that JSON cannot carry.`);
}

// Anything can be thrown, and not everything can be made a string.
function failure(failure: PageReport['failure'], thrown: unknown): PageReport {
  const message = (thrown as Partial<Error> | null | undefined)?.message ?? thrown;
  return { failure, message: typeof message === 'string' ? message.slice(0, 2000) : undefined };
}

/** The browser throws these, as for a lost connection or a reply that is not JSON. A function that refuses throws its own. */
const isBrowserError = (thrown: unknown) =>
  [TypeError, SyntaxError, RangeError, ReferenceError, DOMException].some((kind) => thrown instanceof kind);

async function call(run: () => unknown): Promise<PageReport> {
  let result;
  try {
    result = await run();
  } catch (error) {
    return { ...failure('page_function_failed', error), outcomeUnknown: isBrowserError(error) || undefined };
  }
  try {
    return { result: JSON.parse(JSON.stringify(result ?? null, onlyJson)) as Json };
  } catch (error) {
    return failure('page_result_invalid', error);
  }
}

/** The functions that the page has registered. */
export class PageFunctions {
  readonly #byName = new Map<string, PageFunction>();

  register(name: unknown, run: unknown): void {
    if (typeof name !== 'string' || typeof run !== 'function')
      throw new TypeError('Wakil: an action is registered with a name and a function.');
    this.#byName.set(name, run as PageFunction);
  }

  run({ function: name, args, timeoutMs }: PageTask): Promise<PageReport> {
    const run = this.#byName.get(name);
    if (!run) return Promise.resolve({ failure: 'page_function_unknown' });
    return new Promise((resolve) => {
      const late = new AbortController();
      const timer = setTimeout(() => {
        resolve({ failure: 'page_timeout' });
        late.abort();
      }, timeoutMs);
      void call(() => run(args, { signal: late.signal })).then((report) => {
        clearTimeout(timer);
        resolve(report);
      });
    });
  }
}
