import { Scrubber } from './scrubber';

const agent: any = {
  name: 'Shop',
  flow: {
    start: 'q',
    nodes: [
      {
        id: 'q',
        type: 'question',
        text: 'Your order?',
        choices: [{ label: 'Trail Backpack' }, { label: 'A1002' }],
      },
    ],
  },
};

it.each([
  ['Hi, my name is ana putri and I need help', /ana|putri/, /^Hi, my name is /],
  ['Send it to Budi Santoso please', /Budi|Santoso/, /^Send it to [A-Z][a-z]{3} [A-Z][a-z]{6} please$/],
  [
    'Mail ana.putri@mail.example or call +62 812-3456-7890',
    /putri|812|3456|7890/,
    /^\w+ \w+\.\w+@\w+\.\w+ or call \+\d\d \d{3}-\d{4}-\d{4}$/,
  ],
  ['Where is order Ａ７７３１?', /7731/, /^Where is order A\d{4}\?$/],
  ['I live at 12 mawar street, bandung', /mawar|bandung/, /^I live at /],
  ['nama saya dewi, alamat Jl. Melati 5', /dewi|Melati/, /^nama saya /],
  [
    '山田太郎と申します。東京都港区芝1-2-3に送ってください',
    /山田|太郎|港区/,
    /と申します。.*に送ってください$/,
  ],
  ['user mia_li_3668', /mia|_li_|3668/, /^user \w{3}_\w\w_\d{4}$/],
  ['jo.li@ab.co or josé@exämple.de', /jo\.li|josé|exämple/, /@/],
  ['Margaret Okafor here', /Margaret|Okafor/, / here$/],
  ["Hello, I'm john smith", /john|smith/, /^Hello, I'm /],
  ['nama: agus salim, komplek melati no 12 depok', /agus|salim|melati|depok/, /^nama: /],
  ['氏名：鈴木一郎、埼玉県さいたま市さくらハイツです', /鈴木|埼玉|さいたま|さくら/, /^氏名:.*です$/],
  ['名前はやまだはなこです', /やまだ/, /^名前は.*です$/],
  ['Born on 1984-07-19', /1984/, /^Born on 2001-01-01$/],
])('takes the person out of "%s"', (text, personal, kept) => {
  const scrubbed = new Scrubber(agent).words(text);
  expect(scrubbed).not.toMatch(personal);
  expect(scrubbed).toMatch(kept);
});

it.each([
  'Do you ship to my area?',
  'I want the Trail Backpack',
  'A1002',
  '2 of them',
  'Send 75.000',
  '返品はできますか',
])('leaves "%s"', (text) => expect(new Scrubber(agent).words(text)).toBe(text));

it('keeps of data only what steers a flow, and gives a value one pseudonym in data and in words', () => {
  const scrubber = new Scrubber(agent);
  const order = {
    id: 'B7731',
    status: 'shipped',
    amount: 50000,
    paid: true,
    to: { name: 'dewi', zip: 40115 },
    'dewi@mail.example': 1,
  };
  const scrubbed: any = scrubber.data(order);
  expect(scrubbed).toMatchObject({
    id: expect.stringMatching(/^B\d{4}$/),
    status: 'shipped',
    amount: 50000,
    paid: true,
    to: { zip: expect.any(Number) },
  });
  expect(JSON.stringify(scrubbed)).not.toMatch(/7731|dewi|40115/);
  expect(scrubber.words('dewi paid 50000 for B7731')).toBe(
    `${scrubbed.to.name} paid 50000 for ${scrubbed.id}`,
  );
});

it("replaces a sentence in data, and leaves its ordinary words in the visitor's own", () => {
  const scrubber = new Scrubber(agent);
  expect(scrubber.data({ note: 'Leave the parcel with Dewi next door' })).toEqual({
    note: expect.not.stringMatching(/parcel|Dewi/),
  });
  expect(scrubber.words('dewi has the parcel')).toMatch(/^(?!dewi)\w{4} has the parcel$/);
});

it('replaces short names and places in data, and gives a typed sentence as it reads in the message', () => {
  const reason = 'the zip broke on the first day';
  const scrubbed = new Scrubber(agent, [reason]).data({
    name: 'Li Na',
    korean: '이준',
    lat: -6.208763,
    status: 'Delivered to john smith',
    reason,
  });
  expect(JSON.stringify(scrubbed)).not.toMatch(/Li Na|이준|208763|john/);
  expect(scrubbed).toMatchObject({ reason });
});
