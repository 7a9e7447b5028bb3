import { writeOds, writeXlsx } from 'hucre';
import JSZip from 'jszip';
import { valueTests } from '../filters/value-tests';
import { sample, useReader } from '../testing/records-of';

const read = useReader();
const hex = (digits: string) => Buffer.from(digits, 'hex');

describe('a CSV', () => {
  const plain =
    'id,name,description,price\n007,Kettle,"Steel, 1.5 l",1500.50\n008,Teko ☕,"Say ""hi""\nloudly",20\n';
  const semicolons =
    'id;name;description;price\n007;Kettle;Steel, 1.5 l;1.500,50\n008;Teko ☕;"Say ""hi""\nloudly";20\n';
  const records = [
    { id: '007', title: 'Kettle', text: 'Steel, 1.5 l', fields: { id: '007', price: '1500.50' } },
    { id: '008', title: 'Teko ☕', text: 'Say "hi"\nloudly', fields: { id: '008', price: '20' } },
  ];

  it.each([
    ['as a program writes it', plain],
    ['with a byte order mark and CRLF', `\uFEFF${plain.replaceAll('\n', '\r\n')}`],
    ['with semicolons and decimal commas', semicolons],
    ['with a line that names its separator', `sep=;\n${semicolons}`],
    ['with tabs, in UTF-16', Buffer.from(`\uFEFF${semicolons.replaceAll(';', '\t')}`, 'utf16le')],
    ['under a title', `Price list, January\n\n${semicolons}`],
    [
      'under a padded title, among empty rows and columns',
      `Price list,,,,\n,,,,\n${plain.replace(/(price|50|20)\n/g, '$1,\n,,,,\n')}`,
    ],
    ['under a line that is nearly as wide', `Price list,Updated,2027-01-01,\n${plain}`],
    [
      'as two tables, each with a title',
      `Steel,,,\n${plain.replace('008', ',,,\nClay,,,\nid,name,description,price\n008')}`,
    ],
    ['with a format in a name', plain.replace('description', 'Body (HTML)')],
    [
      'with grouped digits and guarded zeros',
      plain.replace('1500.50', '"1,500.50"').replace('007', '"=""007"""'),
    ],
    ['with a row of units and a total', `${plain.replace('price\n', 'price\n,,,(Rp)\n')}Total,,,1520.50\n`],
    [
      'as it is copied from a chat, with full-width digits',
      `\`\`\`csv\n${plain.replace(',20', ',２０')}\`\`\`\n`,
    ],
  ])('gives the same records %s', async (_, content) =>
    expect(await read('goods.csv', content)).toEqual(records),
  );

  it('is known with no name or type, while a text with commas stays a text', async () => {
    expect(await read('export', plain)).toEqual(records);
    expect(await read('notes', 'Hello, world\nGoodbye, all')).toMatchObject([
      { text: 'Hello, world\nGoodbye, all' },
    ]);
  });

  it.each([
    [
      'Shift_JIS',
      hex('8ebf96e22c89f1939a0d0a919797bf82cd81482c874096b397bf82c582b70d0a'),
      '送料は？',
      '①無料です',
    ],
    [
      'Shift_JIS with few kana',
      hex('8fa4956996bc2c89bf8a69816990c58d9e816a0d0aeee08b89b9c4d987402c22312c323030897e220d0a'),
      '髙級ｹﾄﾙ①',
      '価格（税込）: 1200円',
    ],
    [
      'Windows-1252',
      Buffer.from('name,text\nCaf\xe9 cr\xe8me,It\x92s 5 \x80 for two\n', 'latin1'),
      'Café crème',
      'It’s 5 € for two',
    ],
  ])('is read in %s, as Excel saves it', async (_, bytes, title, text) => {
    expect(await read('faq.csv', bytes)).toMatchObject([{ title, text }]);
  });

  it.each([
    ['sku,name,price\nA1,Kettle,£40\nA2,Mug,£7\nA3,Tea pot,£12', '£40'],
    ['sku,nama,harga\nA1,Kopi ½ kg,4\nA2,Teh ¼ kg,7\n', 'Kopi ½ kg'],
  ])('does not take Windows-1252 for another Latin charset: %j', async (csv, kept) => {
    expect(JSON.stringify(await read('a.csv', Buffer.from(csv, 'latin1')))).toContain(kept);
  });

  it.each([
    [undefined, '1.500'],
    ['id', '1500'],
  ])('reads 1.500 in the language %s as %s', async (language, price) => {
    expect(await read('a.csv', 'name,price\nKettle,1.500\n', { language })).toMatchObject([
      { fields: { price } },
    ]);
  });

  it.each([
    ['Rp 14.500', 'Rp 14500', 14500],
    ['Rp14.500,-', 'Rp14500', 14500],
    ['Rp 14,500', 'Rp 14500', 14500],
    ['$1,300.50', '$1300.50', 1300.5],
    ['12,50 €', '12.50 €', 12.5],
  ])('keeps the currency of %s, and a filter can compare it', async (cell, price, amount) => {
    expect(await read('a.csv', `name,price\nKettle,"${cell}"\n`)).toMatchObject([{ fields: { price } }]);
    const meets = (value: string) =>
      valueTests({ field: 'price', atLeast: amount, atMost: amount }).every((test) => test(value));
    expect([price, 'Rp 14.500'].map(meets)).toEqual([true, false]);
  });

  it('joins the names of a header of two rows', async () => {
    expect(await read('a.csv', 'Name,Price,,Stock\n,Wholesale,Retail,\nKettle,8,12,3\n')).toMatchObject([
      { title: 'Kettle', fields: { 'Price Wholesale': '8', 'Price Retail': '12', Stock: '3' } },
    ]);
  });

  it.each([
    ['name,text\nKettle,Steel\nMug,"Blue\nPot,Red\n', 'a quote in row 3 is never closed'],
    [
      'name,text,price\nKettle,Steel,4\nMug,Blue, large,3\nPot,Red,5\n',
      'row 3 has a cell under no column name',
    ],
  ])('is refused where its cells would shift', async (content, message) => {
    expect(await read('a.csv', content)).toContain(message);
  });
});

describe('a spreadsheet', () => {
  it('gives what it shows, and nothing that it hides', async () => {
    expect(
      (await read('prices.xlsx', sample('prices.xlsx'))).map(({ title, fields }) => ({ title, ...fields })),
    ).toEqual([
      {
        title: 'Kettle',
        SKU: '00123',
        Category: 'Kitchen',
        Price: '45.5',
        Discount: '10%',
        Since: '2027-01-02',
      },
      {
        title: 'Teko ☕',
        SKU: '00124',
        Category: 'Kitchen',
        Price: '1500000',
        Discount: '25%',
        Since: '2026-12-31',
      },
    ]);
  });

  it.each([writeXlsx, writeOds])(
    'joins sheets with the same columns, and asks which of others is meant (%#)',
    async (write) => {
      const sheet = (name: string, header = 'answer') => ({
        name,
        rows: [
          ['question', header],
          [`${name}?`, 'Yes'],
        ],
      });
      const titles = async (sheets, path?: string) => {
        const records = await read('faq', Buffer.from(await write({ sheets })), { path });
        return records.map?.(({ title }) => title) ?? records;
      };
      expect(await titles([sheet('One'), sheet('Two')], '$[*]')).toEqual(['One?', 'Two?']);
      expect(await titles([sheet('One'), sheet('Two', 'owner')])).toContain('different columns (One, Two)');
      expect(await titles([sheet('One'), sheet('Two', 'owner')], '$.One')).toEqual(['One?']);
    },
  );

  const shown = [
    { name: 'Kettle', price: '2' },
    { name: 'Mug', price: '6' },
  ];

  it.each(['a.xls', 'ab.xls'])('leaves out what %s hides, wherever its bytes start', async (name) => {
    expect(
      (await read(name, sample('hidden.xls'))).map(({ title, fields }) => ({ name: title, ...fields })),
    ).toEqual(shown);
  });

  it('leaves out what an .ods hides, and reads its printed header and its grouped rows', async () => {
    const row = (cells: string, more = '') =>
      `<table:table-row ${more}>${cells.replace(/\w+ ?/g, '<table:table-cell office:value-type="string"><text:p>$&</text:p></table:table-cell>')}</table:table-row>`;
    const hides = 'table:visibility="collapse"';
    const content = `<office:document-content><office:automatic-styles>
      <style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
      </office:automatic-styles><office:body><office:spreadsheet><table:table table:name="Shown">
      <table:table-column/><table:table-column ${hides}/><table:table-column/>
      ${row('', 'table:number-rows-repeated="2"')}
      <table:table-header-rows>${row('name cost price')}</table:table-header-rows>
      <table:table-row-group>${row('Kettle 1 2')}${row('Old 3 4', hides)}</table:table-row-group>${row('Mug 5 6')}
      ${row('', `${hides} table:number-rows-repeated="1048000"`)}</table:table>
      <table:table table:name="Drafts" table:style-name="ta2">${row('name')}${row('Draft')}</table:table>
      </office:spreadsheet></office:body></office:document-content>`;
    const zip = await JSZip.loadAsync(await writeOds({ sheets: [{ name: 'Shown', rows: [] }] }));
    const body = await zip.file('content.xml', content).generateAsync({ type: 'nodebuffer' });
    expect((await read('a.ods', body)).map(({ title, fields }) => ({ name: title, ...fields }))).toEqual(
      shown,
    );
  });

  it("takes a link's address and not its words, and keeps the names of joined sheets", async () => {
    const sheet = (name: string, link) => ({
      name,
      columns: ['name', 'link'].map((key) => ({ key, header: key })),
      data: [{ name: 'Kettle', link }],
    });
    const sheets = [
      sheet('Java', { text: 'Open', hyperlink: 'https://shop.example/k' }),
      sheet('Bali', 'Ask us'),
    ];
    expect(await read('a.xlsx', Buffer.from(await writeXlsx({ sheets })))).toMatchObject([
      { url: 'https://shop.example/k', fields: { sheet: 'Java' } },
      { url: undefined, fields: { sheet: 'Bali' } },
    ]);
  });

  it('is refused when it is cut short', async () => {
    expect(await read('prices.xlsx', sample('prices.xlsx').subarray(0, 3000))).toContain(
      'damaged or cut short',
    );
  });
});

describe('JSON', () => {
  const line = (title: string) => JSON.stringify({ title, text: 'Café' });

  it('is read line by line, and a bad line is named', async () => {
    expect(await read('export', `\uFEFF${line('A')}\r\n\r\n${line('B')}`)).toMatchObject([
      { title: 'A' },
      { title: 'B' },
    ]);
    expect(await read('export', `${line('A')}\n${line('B')}\n{"title`)).toBe('line 3 is not JSON');
  });

  it('may have a character that was cut in half, but not another charset', async () => {
    const withText = (bytes: Buffer) =>
      Buffer.concat([Buffer.from(`[${line('A')},{"title":"B","text":"`), bytes, Buffer.from('"}]')]);
    expect(await read('', withText(Buffer.from('送料').subarray(0, 5)))).toMatchObject([
      { text: 'Café' },
      { text: '送' },
    ]);
    expect(await read('', withText(hex('919797bf96b397bf82c582b7')))).toContain('not UTF-8');
  });
});
