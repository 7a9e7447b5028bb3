/** What a Content-Type says that a body is. */
export function mediaKind(contentType: string): 'json' | 'xml' | 'form' | 'multipart' | 'text' | 'other' {
  const type = contentType
    .replace(/[;,].*/s, '')
    .trim()
    .toLowerCase();
  if (/[/+-]json(-[\d.]+)?$/.test(type)) return 'json';
  if (/[/+]xml$/.test(type)) return 'xml';
  if (type === 'application/x-www-form-urlencoded') return 'form';
  // With a boundary of its own, the body is typed out in full.
  if (type === 'multipart/form-data' && !/boundary=/i.test(contentType)) return 'multipart';
  return type === 'text/plain' ? 'text' : 'other';
}
