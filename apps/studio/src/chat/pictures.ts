// The hosts that this page may load pictures from. It gets more only by loading again.
import {
  type ChatMessage,
  isPictureHost,
  MAX_PICTURE_HOSTS,
  PICTURE_COOKIE,
  pictureHostsIn,
} from '@wakil/contracts';

const YEAR_SECONDS = 365 * 86_400;
const ALLOWED = pictureHostsIn(document.cookie);

const hostOf = (address: string) => URL.parse(address)?.hostname ?? '';

/** Whether the next load of the page will allow one of these hosts, which this one does not. */
export function allowPictures(names: string[] = []): boolean {
  const hosts = names
    .map((name) => hostOf(`https://${name}`))
    .filter(isPictureHost)
    .slice(0, MAX_PICTURE_HOSTS);
  const missing = hosts.filter((host) => !ALLOWED.includes(host));
  if (!missing.length) return false;
  const kept = [...new Set([...hosts, ...pictureHostsIn(document.cookie)])].slice(0, MAX_PICTURE_HOSTS);
  document.cookie = `${PICTURE_COOKIE}=${kept.join('|')}; path=/studio; max-age=${YEAR_SECONDS}; samesite=lax`;
  // A browser may refuse the cookie.
  return pictureHostsIn(document.cookie).some((host) => missing.includes(host));
}

/** The messages without the pictures that the page would refuse, and the hosts of those. */
export function withAllowedPictures(messages: ChatMessage[]) {
  const withheld = new Set<string>();
  const shown = messages.map((message) => {
    if (message.role !== 'activity' || message.activityType !== 'wakil.choices') return message;
    const items = message.content.items?.map((item) => {
      if (!item.image || ALLOWED.includes(hostOf(item.image))) return item;
      withheld.add(hostOf(item.image));
      return { ...item, image: undefined };
    });
    return items ? { ...message, content: { ...message.content, items } } : message;
  });
  return { shown, withheld: [...withheld].filter(isPictureHost) };
}
