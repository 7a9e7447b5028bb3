/** A cookie that an API has set for a visitor. */
export interface StoredCookie {
  key: string;
  value: string;
  domain: string;
  /** It is not for subdomains. */
  hostOnly: boolean;
  /** As in a URL, so it is empty for the scheme's own. */
  port: string;
  path: string;
  secure: boolean;
  httpOnly: boolean;
  /** In epoch milliseconds. Without it, the cookie lasts as long as the login. */
  expiresAt?: number;
}
