import { ApiError, type Client, createClient } from '@wakil/client';
// Not the whole library, whose shapes take longer to load than most commands take to run.
import { Variables } from '@wakil/settings/variables';
import { Agent, setGlobalDispatcher } from 'undici';
import { CommandError } from './exit';
import type { Options } from './output';

const variables = new Variables(process.env);

/** The server that was named, if one was. */
export const namedUrl = ({ url }: Options): string | undefined => url ?? variables.text('WAKIL_URL');

/** The key comes only from the environment, since a command's arguments are open to every user of the machine. */
export function connect(options: Options): Client {
  const url = namedUrl(options) ?? `http://127.0.0.1:${variables.text('WAKIL_PORT') ?? 3000}`;
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    throw new CommandError(`The server must be a URL like http://127.0.0.1:3000, not "${url}".`, 'usage');
  const key = variables.text('WAKIL_KEY') ?? variables.text('WAKIL_ADMIN_KEY');
  if (!key || !/^[!-~]+$/.test(key)) throw new CommandError('Set WAKIL_KEY to an API key.', 'usage');
  // Verifying or backing up a large log takes longer than fetch would wait.
  setGlobalDispatcher(new Agent({ headersTimeout: 0 }));
  const client = createClient(url, () => key);
  client.use({
    onError({ error }) {
      const { message, cause } = error as Error & { cause?: Error };
      return new CommandError(
        `Wakil does not answer at ${url} (${cause?.message || message}). Start it, or set --url or WAKIL_URL.`,
        'unreachable',
      );
    },
  });
  return client;
}

export function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'not_found') return undefined;
    throw error;
  });
}
