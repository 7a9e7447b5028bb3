/** The address as a strict reader of URIs takes it, if it is a web address. */
export function webAddress(text = ''): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, href, username, password } = new URL(text);
  if (username || password || !/^[\w:/.[\]-]+$/.test(origin)) return undefined;
  const strict = (part: string) =>
    part.replace(/[^\w!$&'()*+,./:;=?@~%-]|%(?![\da-f]{2})/gi, encodeURIComponent);
  const [path = '', ...fragment] = href.slice(origin.length).split('#');
  return origin + strict(path) + (fragment.length > 0 ? `#${strict(fragment.join('#'))}` : '');
}

/** Both platforms fetch a picture only over HTTPS, and show only JPEG and PNG. */
export function pictureAddress(text?: string): string | undefined {
  const address = webAddress(text);
  if (!address?.startsWith('https:') || address.length > 2000) return undefined;
  return /\.(webp|avif|gif|svg|bmp|heic|tiff?)$/i.test(new URL(address).pathname) ? undefined : address;
}
