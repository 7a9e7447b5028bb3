import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { admin, faultPaths, keyFor, publish, storeSecret } from '../harness/clients/client';
import { ingest, search, sync, upload } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const [site, elsewhere] = [useUpstream(), useUpstream(1)];
const sample = (name: string) => readFileSync(`apps/knowledge/src/formats/testing/${name}`);
const serve = (path: string, body: string | Buffer, type = 'text/html', status = 200) =>
  site.on(path, (_, response) => response.writeHead(status, { 'content-type': type }).end(body));
const page = (path: string, content: string) =>
  serve(
    path,
    `<html><body><nav><a href=/>Careers</a></nav><main>${content}</main><footer>Copyright</footer>`,
  );
const listing = (root: string, element: string, urls: string[]) =>
  `<?xml version="1.0"?><${root}>${urls.map((url) => `<${element}><loc>${url}</loc></${element}>`).join('')}</${root}>`;

function helpSite() {
  serve('/robots.txt', 'User-agent: *\nDisallow: /staff/', 'text/plain');
  const pages = [
    page('/returns', '<h1>Returns</h1><h2 id="sale">Sale items</h2><p>They are not refundable.'),
    page('/delivery', '<h1>Delivery</h1><p>Parcels take three days.'),
    `${site.origin}/delivery?from=menu`,
    page('/staff/pay', '<h1>Salaries</h1>'),
    page('/draft', '<meta name="robots" content="noindex"><h1>Salaries</h1>'),
    `${site.origin}/gone`,
    `${elsewhere.origin}/partner`,
  ];
  const inner = serve('/pages.xml.gz', gzipSync(listing('urlset', 'url', pages)), 'application/gzip');
  return serve('/sitemap.xml', listing('sitemapindex', 'sitemap', [inner]), 'application/xml');
}

describe('a help site', () => {
  it('is read by its sitemap, as far as robots.txt and its pages allow, and says what it left out', async () => {
    const { id, recordCount, lastSync } = await ingest(helpSite());
    expect([recordCount, lastSync.status]).toEqual([2, 'completed']);
    expect(new Set(lastSync.skipped.notes)).toEqual(
      new Set([
        `${site.origin}/draft: it asks not to be indexed`,
        expect.stringMatching(/\/gone: .*404/),
        `${site.origin}/staff/pay: robots.txt does not allow it`,
        `${elsewhere.origin}/partner: it is not on ${site.origin}`,
      ]),
    );
    expect([
      await search(id, 'careers copyright salaries'),
      site.requests('/staff'),
      elsewhere.requests('/'),
    ]).toEqual([[], [], []]);
    const test = await admin.ok('POST', '/v1/knowledge/test', { name: 'Help', request: { url: helpSite() } });
    expect(test).toMatchObject({
      success: true,
      records: [{ title: 'Returns › Sale items' }, { title: 'Delivery' }],
    });
  });

  it.each(['/delivery', '/robots.txt', '/pages.xml.gz'])('loses nothing while %s is down', async (path) => {
    const { id } = await ingest(helpSite());
    serve(path, 'Down', 'text/html', 500);
    expect(await sync(id)).toMatchObject({
      recordCount: 2,
      lastSync: { error: { message: expect.stringContaining(path) } },
    });
  });
});

describe('a file at an address', () => {
  it('has its secrets masked, and is not replaced by an error page', async () => {
    const secret = await storeSecret('marker-key-4f9a');
    const url = serve(
      '/faq.csv',
      'question,answer\nKey?,It is marker-key-4f9a\nHours?,Nine to five',
      'text/plain',
    );
    const { id } = await ingest('', { request: { url, headers: { 'X-Key': `{{secrets.${secret}}}` } } });
    expect(await search(id, 'key')).toMatchObject([{ text: 'It is ***' }]);
    serve('/faq.csv', '<html><h1>Sign in</h1>');
    expect(await sync(id)).toMatchObject({ recordCount: 2, lastSync: { status: 'error' } });
  });

  it('has a secret masked that its cells would cut in two, in a file of any size', async () => {
    const secret = await storeSecret('marker,key-4f9a');
    const filler = (at: number) => `Question ${at}?,${'An answer. '.repeat(400)},${at}`;
    for (const count of [1, 600]) {
      const rows = Array.from({ length: count }, (_, at) => filler(at));
      const url = serve(
        '/cut.csv',
        ['question,answer,note', ...rows, 'Kettle?,It is marker,key-4f9a,Last'].join('\n'),
        'text/csv',
      );
      const { id, recordCount } = await ingest('', {
        request: { url, headers: { 'X-Key': `{{secrets.${secret}}}` } },
      });
      const found = JSON.stringify(await search(id, 'kettle'));
      expect([recordCount, found.includes('It is ***'), /marker|4f9a/.test(found)]).toEqual([
        count + 1,
        true,
        false,
      ]);
    }
  });

  it('meets a condition on its words', async () => {
    const url = page('/hours', '<h1>Hours</h1><p>Nine to five');
    const statusWith = async (contains: string) =>
      (await ingest(url, { success: [{ path: '$', contains }] })).lastSync.status;
    expect([await statusWith('Nine to'), await statusWith('Ten to')]).toEqual(['completed', 'error']);
  });
});

describe('an upload', () => {
  it('is replaced by the next, unless that cannot be read, and is given back whole', async () => {
    const large = `question,answer\n${Array.from({ length: 4000 }, (_, at) => `Question ${at}?,${'An answer. '.repeat(8)}`).join('\n')}`;
    const { id, recordCount } = await upload('faq.csv', large);
    expect([recordCount, (await admin.call('GET', `/v1/knowledge/${id}/file`)).text === large]).toEqual([
      4000,
      true,
    ]);
    expect(await upload('scan.pdf', sample('scan.pdf'), {}, id)).toMatchObject({
      recordCount: 4000,
      lastSync: { error: { code: 'unreadable_reply', message: expect.stringContaining('is a scan') } },
    });
    expect(await upload('faq.csv', 'question,answer\nHours?,Nine', {}, id)).toMatchObject({
      lastSync: { error: { code: 'sync_held' } },
    });
    expect(await sync(id, { accept: true })).toMatchObject({ recordCount: 1 });
  });

  it('is refused when it is empty or too large, unknown, or from a runner', async () => {
    const post = async (bytes: number, by = admin) =>
      (await by.call('POST', '/v1/knowledge/files', Buffer.alloc(bytes))).status;
    expect([await post(0), await post(20 * 1024 * 1024 + 1), await post(1, await keyFor('runner'))]).toEqual([
      400, 413, 403,
    ]);
    const put = async (source: object) =>
      faultPaths(await admin.call('PUT', '/v1/knowledge/refused', { name: 'No', ...source }));
    expect(await put({})).toEqual(['request']);
    expect(await put({ file: { name: 'a', sha256: 'b', link: 'javascript:1' }, refresh: '1h' })).toEqual([
      'refresh',
      'file.link',
      'file.sha256',
    ]);
  });
});

it('one agent finds the right reference in a spreadsheet, a PDF and a help site', async () => {
  const [sheet, pdf, help] = await Promise.all([
    upload('prices.xlsx', sample('prices.xlsx')),
    upload('Warranty.pdf', sample('warranty.pdf'), { file: { link: 'https://shop.example/warranty.pdf' } }),
    ingest(helpSite()),
  ]);
  expect(pdf.lastSync.skipped).toMatchObject({ count: 1, notes: ['page 2: it is a picture with no text'] });
  const agentId = await publish({
    actions: [{ id: 'find', type: 'knowledge', name: 'Find', sources: [sheet.id, pdf.id, help.id] }],
  });
  const best = async (query: string) =>
    (await admin.ok('POST', '/v1/runs', { agentId, actionId: 'find', args: { query } })).result.hits[0];
  expect(await best('teko price')).toMatchObject({
    sourceId: sheet.id,
    recordId: '00124',
    fields: { Price: '1500000' },
  });
  expect(await best('how many years of warranty')).toMatchObject({
    title: 'Warranty, p. 1',
    url: 'https://shop.example/warranty.pdf#page=1',
  });
  expect(await best('are sale items refundable')).toMatchObject({
    text: 'They are not refundable.',
    url: `${site.origin}/returns#sale`,
  });
});
