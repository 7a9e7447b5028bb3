import type { HttpRequest } from '@wakil/contracts';

/** The secrets that a request names. It need not be sound, since a draft may be unfinished. */
export const secretsNamed = (request: Partial<HttpRequest>): string[] => [
  ...new Set([
    ...(JSON.stringify(request).match(/(?<=\{\{ *secrets\.)[\w-]+(?= *\}\})/g) ?? []),
    ...(request.sign?.secret ? [request.sign.secret] : []),
  ]),
];
