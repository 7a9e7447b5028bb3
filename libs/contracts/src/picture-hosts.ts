// A page's security policy is fixed as it loads, before anybody has signed in. So the studio keeps the hosts of the
// pictures that it has had to show in a cookie, and its page is served with a policy that adds only those.
export const PICTURE_COOKIE = 'wakil_picture_hosts';
export const MAX_PICTURE_HOSTS = 20;

/** A policy can name no other kind of host, and nothing else may get into it. */
export const isPictureHost = (host: string): boolean => /^[a-z0-9][a-z0-9.-]{0,252}$/.test(host);

export function pictureHostsIn(cookies = ''): string[] {
  const value = new RegExp(`(?:^|; )${PICTURE_COOKIE}=([^;]*)`).exec(cookies)?.[1] ?? '';
  return value.split('|').filter(isPictureHost).slice(0, MAX_PICTURE_HOSTS);
}
