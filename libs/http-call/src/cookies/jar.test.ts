import { Jar } from './jar';
import { holdsCredential, withCookies } from './stored-cookies';

const at = (url: string) => ({ origin: new URL(url), path: new URL(url).pathname });
function jarWith(...lines: string[]) {
  const jar = new Jar();
  jar.take(at('https://www.shop.example/account/login'), { 'set-cookie': lines });
  return jar;
}

describe('a cookie from https://www.shop.example/account/login', () => {
  it.each([
    ['a=1; Path=/', 'https://www.shop.example/orders', true],
    ['a=1', 'https://www.shop.example/account/orders', true],
    ['a=1', 'https://www.shop.example/orders', false],
    ['a=1; Path=/', 'https://api.shop.example/', false],
    ['a=1; Path=/', 'https://www.shop.example:8443/', false],
    ['a=1; Path=/; Domain=shop.example', 'https://api.shop.example/', true],
    ['a=1; Path=/; Domain=bank.example', 'https://bank.example/', false],
    ['a=1; Path=/; Domain=example', 'https://bank.example/', false],
    ['a=1; Path=/; Secure', 'http://www.shop.example/', false],
    ['a=1; Path=/; Max-Age=0', 'https://www.shop.example/', false],
    ['a=1; Path=/; Expires=Wed, 21 Oct 2015 07:28:00 GMT', 'https://www.shop.example/', false],
  ])('set as %s goes to %s: %s', (line, url, goes) => {
    expect(jarWith(line).for(at(url))).toHaveLength(goes ? 1 : 0);
  });

  it('replaces or deletes the one that was kept, and only the last 50 are kept', () => {
    const after = withCookies(jarWith('a=1', 'b=1', 'c=1').changes, jarWith('a=2', 'b=; Max-Age=-1').changes);
    expect(after.map(({ key, value }) => key + value)).toEqual(['c1', 'a2']);
    const many = jarWith(
      ...Array.from({ length: 60 }, (_, index) => `n${index}=1`),
      `long=${'x'.repeat(5000)}`,
    );
    expect(withCookies([], many.changes).map(({ key }) => key)).toEqual(
      Array.from({ length: 50 }, (_, index) => `n${index + 10}`),
    );
  });

  it.each([
    ['sid=4f9a1c', true],
    ['csrftoken=abc123', true],
    ['x=4f9a1c77; HttpOnly', true],
    ['currency=IDR', false],
    ['logged_in=true', false],
    ['tz=America/Los_Angeles', false],
  ])('set as %s is masked: %s', (line, isMasked) => {
    expect(holdsCredential(jarWith(line).changes[0])).toBe(isMasked);
  });
});
