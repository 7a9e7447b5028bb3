import JSZip from 'jszip';
import { gzipSync } from 'node:zlib';
import { sample, useReader } from '../testing/records-of';

const read = useReader();
const link = 'https://shop.example/doc';
const sectionsOf = async (name: string, content: string | Buffer, more = {}) =>
  (await read(name, content, { link, ...more })).map(({ title, text, url }) => [
    title,
    text,
    url.slice(link.length),
  ]);

it('reads a PDF by its pages, in Japanese too, and links to each', async () => {
  expect(await sectionsOf('Warranty_terms.pdf', sample('warranty.pdf'))).toEqual([
    ['Warranty terms, p. 1', 'The warranty on a kettle lasts\ntwo years.', '#page=1'],
    ['Warranty terms, p. 3', '送料は全国一律無料です。', '#page=3'],
  ]);
});

it('reads Word and Markdown by their headings, with each cell under its column', async () => {
  const markdown = `---\nlayout: help\n---\n# Shop handbook\nFor all branches.\n## Returns\nSale items are **not** refundable.\n### Fees\n|Region|Standard|Express|\n|-|-|-|\n|Java|10|25|\n|Bali||40|\n`;
  const sections = [
    ['Shop handbook', 'For all branches.', ''],
    ['Shop handbook › Returns', 'Sale items are not refundable.', '#returns'],
    [
      'Shop handbook › Returns › Fees',
      'Region: Java; Standard: 10; Express: 25\nRegion: Bali; Express: 40',
      '#fees',
    ],
  ];
  expect(await sectionsOf('download', sample('handbook.docx'))).toEqual(sections);
  expect(await sectionsOf('help.md', markdown)).toEqual(sections);
  expect(await sectionsOf('help.md.gz', gzipSync(`\uFEFF${markdown.replaceAll('\n', '\r\n')}`))).toEqual(
    sections,
  );
});

it('leaves out what Word hides or strikes out', async () => {
  const run = (text: string, style = '') =>
    `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text} </w:t></w:r>`;
  const runs =
    run('Within') +
    run('30', '<w:strike/>') +
    run('14', '<w:vanish w:val="0"/>') +
    run('or 60', '<w:vanish/>') +
    run('days.');
  const zip = await JSZip.loadAsync(sample('handbook.docx'));
  const xml = await zip.file('word/document.xml')?.async('string');
  zip.file(
    'word/document.xml',
    xml?.replace(/<w:body>[^]*<\/w:body>/, `<w:body><w:p>${runs}</w:p></w:body>`) ?? '',
  );
  expect(await read('a.docx', await zip.generateAsync({ type: 'nodebuffer' }))).toMatchObject([
    { text: 'Within 14 days.' },
  ]);
});

it('reads the Markdown of a documentation site', async () => {
  const markdown = `import Tabs from '@theme/Tabs';\n\n## Fees {#cost}\n:::tip Note\n~~30~~ 14 days\n:::\n\n\`\`\`js\nimport a from 'a';\n\`\`\``;
  expect(await sectionsOf('help.md', markdown)).toEqual([
    ['help › Fees', "Note\n\n14 days\n\nimport a from 'a';", '#cost'],
  ]);
});

describe('a web page', () => {
  const links = '<a href=/>Home</a> <a href=/a>Shop</a> <a href=/b>Help</a>';
  const content = `<h1>Returns</h1><p>Write <code>&lt;b&gt;x&lt;/b&gt;</code>.<h2 id=fee>Fee<a class=headerlink href=#fee>¶</a></h2><div hidden>None.</div><h2>Pick-up</h2><ul class=menu><li>Daily</ul>`;

  it.each([
    [
      'its elements',
      `<header><h1><a href=/>Shop</a></h1></header><nav>${links}</nav><main>${content}</main><footer>© Shop</footer>`,
    ],
    [
      'its classes',
      `<div id=top>${links}</div><div class=has-sidebar>${content}<div class=side>${links}</div></div><div id=footer>© Shop</div>`,
    ],
    [
      "a help desk's classes",
      `<main><div class=article-author>Bob</div>${content}<section class=related-articles><h2>Related</h2></section><div class=article-comments><h2>Comments</h2>It takes 90 days.</div></main>`,
    ],
    [
      "a blog's classes",
      `<div><h1 class=site-title>Shop</h1></div><article>${content}<div class=sharedaddy>Share</div></article><div class=comments-area>Spam</div><div class=widget-area>Archive</div>`,
    ],
  ])('leaves out the menus and footers that %s show', async (_, body) => {
    expect(await sectionsOf('', `<!DOCTYPE html><title>Help | Shop</title><body>${body}`)).toEqual([
      ['Returns', 'Write <b>x</b>.', ''],
      ['Returns › Fee', 'None.', '#fee'],
      ['Returns › Pick-up', '- Daily', '#:~:text=Pick%2Dup'],
    ]);
  });

  it.each([
    '<h1>404 errors</h1>Clear the cache.',
    '<h1>Log in</h1>Use your email.',
    '<h1>返品</h1>無料です。',
    '<section id=comments><h1>Comments</h1>Be kind.',
  ])('keeps the short article %s', async (html) =>
    expect(await read('', html)).toMatchObject([{ text: expect.any(String) }]),
  );

  it('goes by its own charset, and leaves out readings', async () => {
    const html = Buffer.from(
      '<html><meta charset="Shift_JIS"><p><ruby>\x91\x97\x97\xbf<rp>(<rt>souryou<rp>)</ruby>\x96\xb3\x97\xbf',
      'latin1',
    );
    expect(await read('', html, { contentType: 'text/html' })).toMatchObject([{ text: '送料無料' }]);
  });

  it('names the cells of a table with merged cells', async () => {
    const table =
      '<table><tr><th rowspan=2>Plan<th colspan=2>Fee<tr><th>Month<th>Year<tr><td rowspan=2>Basic<td>5<td>50<tr><td colspan=2>Free for schools</table>';
    expect(await read('', table)).toMatchObject([
      { text: 'Plan: Basic; Fee Month: 5; Fee Year: 50\nPlan: Basic; Fee Month, Fee Year: Free for schools' },
    ]);
  });
});

describe('a feed', () => {
  const atom = (entry: string) =>
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://shop.example/news/"><entry><id>1</id>${entry}</entry></feed>`;
  const rss = (item: string) =>
    `<?xml version="1.0"?>\n<rss version="2.0"><channel><link>https://shop.example/</link><item/><item>${item}</item></channel></rss>`;
  const sentence = 'Sale items are <strong>not</strong> refundable after <em>14</em> days.';
  const text = 'Sale items are not refundable after 14 days.';

  it.each([
    [
      atom(`<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">${sentence}</div></content>`),
      { text },
    ],
    [
      atom(
        `<title type="xhtml"><x:div xmlns:x="http://www.w3.org/1999/xhtml">A <x:b>big</x:b> &amp; new sale</x:div></title>`,
      ),
      { title: 'A big & new sale' },
    ],
    [atom(`<summary type="application/octet-stream">\n ${btoa(sentence)}\n</summary>`), { text }],
    [
      atom('<title>Sale</title><link rel="edit" href="edit"/><link xml:base="2027/" href="sale"/>'),
      { url: 'https://shop.example/news/2027/sale' },
    ],
    [
      rss(`<description>${sentence}</description><category>Sale</category>`),
      { text, fields: { category: 'Sale' } },
    ],
    [
      rss('<description><![CDATA[<p><del>$20</del> $15<p><s>Old</p><p>New]]></description>'),
      { text: '$15\n\nNew' },
    ],
    [
      rss('<title>Q&A on delivery</title><link>/q?a=1&b=2</link>'),
      { title: 'Q&A on delivery', url: 'https://shop.example/q?a=1&b=2' },
    ],
    [rss('<title>Sale</title><guid>https://shop.example/1</guid>'), { url: 'https://shop.example/1' }],
    [rss('<title>Sale</title><guid isPermaLink="false">https://shop.example/1</guid>'), { url: undefined }],
    [`${rss('<title>Sale</title>')}\n<script>count()</script> Cached`, { title: 'Sale' }],
  ])('reads %s', async (feed, record) => expect(await read('feed', feed)).toMatchObject([record]));

  it('is refused when it is cut short', async () => {
    expect(await read('feed', rss('<title>Sale</title>').replace('</channel></rss>', ''))).toContain('XML');
  });
});

it.each([
  ['scan.pdf', sample('scan.pdf'), 'is a scan'],
  ['locked.pdf', sample('locked.pdf'), 'has a password'],
  ['cut.pdf', sample('warranty.pdf').subarray(0, 900), 'the PDF is damaged'],
  ['photo.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'kind (.png)'],
  ['app.html', '<html><body><div id=app></div><script>start()</script>', 'has no text'],
  ['shell.html', '<html><body><div id=app>Loading...</div>', 'from scripts'],
  ['gone.html', '<html><h1>404 Page not found</h1><p>Sorry.', 'was not found'],
  ['export', '<html><title>Sign in</title><p>Welcome<input type=password>', 'asks for a login'],
  ['prices.csv', '<html><title>Preview</title><p>prices.csv', 'a web page came in place of the file'],
])('refuses %s by name', async (name, content, message) =>
  expect(await read(name, content)).toContain(message),
);

describe('past a limit', () => {
  const [inLittleMemory, inNoTime] = [
    useReader({ readFileBytes: 200 * 1024 * 1024 }),
    useReader({ readFileMs: 1 }),
  ];

  it('a file is refused, and the next is read', async () => {
    const bomb = Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(10_000_000, 'a'))));
    expect(await inLittleMemory('a.txt.gz', bomb)).toContain('more than 200 MB of memory');
    expect(await inLittleMemory('a.txt', 'Open daily')).toMatchObject([{ text: 'Open daily' }]);
    expect(await inNoTime('a.txt', 'Open daily')).toContain('within 1 ms');
  });
});
