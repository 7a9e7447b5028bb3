import { originFault } from './addresses';

/** What can be told, without calling it, of a URL that is used as it is written. */
export function plainUrlFault(text: string, privateOrigins: string[]): string | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) return 'must be a full URL that starts with https://';
  if (/[<>{}]/.test(text)) return 'cannot hold a placeholder; write it out';
  if (url.username || url.password) return 'must not hold a user name or password; store those as a secret';
  return originFault(url, privateOrigins);
}
