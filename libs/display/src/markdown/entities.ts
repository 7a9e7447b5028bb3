/** The usual ones. HTML's whole list would be half the size of the widget. */
const NAMED = new Map(
  'amp& lt< gt> quot" apos\' nbsp\u00a0 ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” laquo« raquo» bull• middot· times× deg° copy© reg® trade™ yen¥ euro€ pound£ rarr→'
    .split(' ')
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);

/** For what stands between `&` and `;`. Control characters, and those that turn the text's direction, stay as written. */
export function characterOf(entity: string): string | undefined {
  if (!entity.startsWith('#')) return NAMED.get(entity);
  const code = Number(entity.replace('#', '0'));
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : '\0';
  return /\p{C}/u.test(character) ? undefined : character;
}
