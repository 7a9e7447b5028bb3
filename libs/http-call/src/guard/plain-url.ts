import { because, type Reason } from '@wakil/phrases';
import { originFault } from './addresses';

/** What can be told, without calling it, of a URL that is used as it is written. */
export function plainUrlFault(text: string, privateOrigins: string[]): Reason | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) return because('url.not_https');
  if (/[<>{}]/.test(text)) return because('url.no_placeholder');
  if (url.username || url.password) return because('url.plain_has_login');
  return originFault(url, privateOrigins);
}
