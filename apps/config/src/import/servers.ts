import { checkCall } from '@wakil/http-call';
import { because, type Reason } from '@wakil/phrases';
import type { Settings } from '@wakil/settings';
import { refusal } from './candidate';
import type { VisitorLogin } from './openapi/visitor-login';
import type { SecretNames } from './secret-names';

export interface ImportScope {
  settings: Settings;
  secrets: SecretNames;
  baseUrl?: URL;
  /** Only if the builder has a client at the description's OAuth provider. */
  login?: VisitorLogin;
  /** The context fields that the login sets, whose names no argument may have. */
  contextFields: string[];
  /** What is said once of each security scheme, and not of each operation that has it. */
  schemeNotes: Map<string, Reason>;
  /** The bytes that all the actions may take. */
  room: number;
}

/** Why no action could call this origin. */
export const originFault = ({ origin }: URL, settings: Settings): Reason | undefined =>
  checkCall({ request: { url: origin } }, { contextFields: [], secretHosts: () => [], settings })[0]?.reason;

export function readBaseUrl(written: string | undefined, settings: Settings): URL | undefined {
  if (!written?.trim()) return undefined;
  const url = URL.parse(written);
  if (!url || url.username || url.password || url.search || url.hash || /[{}]/.test(written))
    throw refusal('baseUrl', because('import.bad_base_url'));
  const fault = originFault(url, settings);
  if (fault) throw refusal('baseUrl', fault);
  return url;
}
