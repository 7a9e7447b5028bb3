import { marked, type Token } from 'marked';
import Slugger from 'github-slugger';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file)),
);

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

function anchorsOf(file: string): string[] {
  const slugger = new Slugger();
  const textOf = (token): string => token.tokens?.map(textOf).join('') ?? token.text;
  return tokensOf(readFileSync(file, 'utf8'))
    .filter(({ type }) => type === 'heading')
    .map((heading) => slugger.slug(textOf(heading)));
}

function targetsOf(token: Token): string[] {
  if (token.type === 'link' || token.type === 'image') return [token.href];
  return token.type === 'html' ? (token.raw.match(/(?<=(src|href)=")[^"]+/g) ?? []) : [];
}

function brokenLinks(page: string, markdown = readFileSync(page, 'utf8')): string[] {
  return tokensOf(markdown)
    .flatMap(targetsOf)
    .filter((target) => !/^[a-z]+:/.test(target))
    .filter((target) => {
      const [path, anchor] = decodeURI(target).split('#');
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
    });
}

it('finds a missing file, picture or heading, also in a table', () => {
  const markdown = `[a](demo.md#its-files) [b](gone.md) [c](#gone) \`[d](code.md)\` <img src="gone.png">

| link |
| - |
| [e](demo.md#gone) |`;
  expect(brokenLinks('docs/demo.md', markdown)).toEqual(['gone.md', '#gone', 'gone.png', 'demo.md#gone']);
});

it('has no broken link on any page', () => {
  expect(PAGES).toEqual(expect.arrayContaining(['README.md', 'CHANGELOG.md', 'docs/tutorial.ja.md']));
  expect(PAGES.flatMap((page) => brokenLinks(page).map((target) => `${page}: ${target}`))).toEqual([]);
});

it('lists every English page in the README', () => {
  const readme = readFileSync('README.md', 'utf8');
  const english = PAGES.filter((page) => /^docs\/[\w-]+\.md$/.test(page));
  expect(english.filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});
