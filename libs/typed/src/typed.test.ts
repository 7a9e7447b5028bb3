import fc from 'fast-check';
import {
  commandIn,
  datesIn,
  isQualified,
  numbersIn,
  plainForms,
  readDate,
  readEmail,
  readPhone,
  readTypedNumber,
} from './index';

const outcome = (reading) => ('value' in reading ? reading.value : reading.fault);

describe('a number', () => {
  it.each([
    ...[
      'Rp 50.000',
      'Rp50.000,-',
      'rp. 50.000,00',
      'IDR 50,000',
      '50rb',
      '50 ribu aja',
      '50k',
      '５万円',
      '五万円です',
      '５０、０００円',
    ].map((text) => [text, 50000]),
    ...[
      'lima puluh ribu',
      'fifty thousand',
      '50 000',
      '￥50,000',
      '50000.',
      'I want to send 50k',
      'kirim 50rb',
      '5万円を送金したいです',
      'please, 50000',
    ].map((text) => [text, 50000]),
    ...[
      '1,500,000',
      '1.500.000',
      '1,5jt',
      '1.5 juta',
      '1 juta 500 ribu',
      'sejuta lima ratus ribu',
      '150万',
      '百五十万',
    ].map((text) => [text, 1500000]),
    ['1万5千', 15000],
    ['1万5000', 15000],
    ['三千万', 30000000],
    ['seratus dua belas', 112],
    ['twenty-five', 25],
    ['two hundred and five', 205],
    ['$1,234.56', 1234.56],
    ['1.234,56', 1234.56],
    ['0.125', 0.125],
    ['.5', 0.5],
    ['−3', -3],
    ['3 pcs', 3],
    ['1.1k', 1100],
    ['5m', 'ambiguous'],
    ['1万5', 'ambiguous'],
    ['1jt500', 'ambiguous'],
    ...['satu juta lima ratus', '1億5千', 'Rp 1500.000'].map((text) => [text, 'ambiguous']),
    ['2 dozen', 'ambiguous'],
    ...[
      '',
      'much',
      '10-20',
      '007',
      '3²',
      '1,50,000',
      '5 6',
      '1e5',
      'ribu',
      '1.2.3',
      'not 5',
      '5%',
      '1k 2k',
      '一二',
    ].map((text) => [text, 'invalid']),
  ])('%j is %j in every language', (text, value) => {
    for (const language of ['en', 'id', 'ja', undefined] as const)
      expect(outcome(readTypedNumber(text, language))).toBe(value);
  });

  it.each([
    ['1.500', 1.5, 1500],
    ['1,500', 1500, 1.5],
    ['50.000', 'ambiguous', 50000],
    ['50,000', 50000, 'ambiguous'],
    ['12,50', 'ambiguous', 12.5],
  ])('%j is %j in English and %j in Indonesian, and ambiguous with no language', (text, en, id) =>
    expect(
      (['en', 'id', undefined] as const).map((language) => outcome(readTypedNumber(text, language))),
    ).toEqual([en, id, 'ambiguous']),
  );

  it.each(['1500.000', '1500,000', '50.00', '50.0000', 'Rp 50.00'])(
    '%j may be a slip in Indonesian',
    (text) => expect(outcome(readTypedNumber(text, 'id'))).toBe('ambiguous'),
  );

  it('keeps every digit', () =>
    expect(String(outcome(readTypedNumber('12,345,678,901,234,567,891')))).toBe('12345678901234567891'));

  it('is read back as each language writes it', () =>
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 1e13 }), fc.constantFrom('en', 'id', 'ja'), (cents, language) => {
        expect(outcome(readTypedNumber((cents / 100).toLocaleString(language), language as any))).toBe(
          cents / 100,
        );
      }),
      { seed: 21 },
    ));

  it('is found in a sentence, apart from codes and dates', () =>
    expect(
      numbersIn('kirim Rp 1,5 juta dan 3 kg untuk A1001, #77 pada 5/1 atau 2027-01-05, ５万円を1月5日に'),
    ).toEqual(['rp 1,5 juta', '3', '5万']));
});

describe('a date, on Wednesday 6 January 2027', () => {
  const read = (text, language = 'en', bounds = {}) =>
    outcome(readDate(text, { language, today: '2027-01-06', ...bounds } as any));

  it.each([
    ...[
      'tomorrow',
      'Besok ya',
      '明日でお願いします',
      'あした',
      '2027/1/7',
      '２０２７年１月７日(木)',
      '令和9年1月7日',
      '1月7日',
    ].map((text) => [text, '2027-01-07']),
    ...[
      '7 Januari',
      'tgl 7 jan 2027',
      'Thursday, January 7th',
      'the 7th of January',
      'on Thursday',
      'tomorrow morning',
      'besok pagi',
      '明日の午後',
      'hari kamis',
      '木曜日',
      'in 1 day',
    ].map((text) => [text, '2027-01-07']),
    ['lusa', '2027-01-08'],
    ['kemarin', '2027-01-05'],
    ['3 hari lagi', '2027-01-09'],
    ['2週間前', '2026-12-23'],
    ['来週の金曜', '2027-01-15'],
    ['last Friday', '2027-01-01'],
    ['next Monday', '2027-01-11'],
    ['25 December', '2026-12-25'],
    ['31/1/2027', '2027-01-31'],
    ['17 Agustus 1985', '1985-08-17'],
    ['next Friday', 'ambiguous'],
    ['Wednesday', 'ambiguous'],
    ['Friday 7 Jan', 'ambiguous'],
    ['1月7日(金)', 'ambiguous'],
    ...['30 February', '2027-13-01', 'soon', 'minggu depan', '5', 'not tomorrow'].map((text) => [
      text,
      'invalid',
    ]),
  ])('%j is %j', (text, day) => {
    for (const language of ['en', 'id', 'ja']) expect(read(text, language)).toBe(day);
  });

  it("follows the language's order of day and month, where it has one", () => {
    expect(['en', 'id', 'ja'].map((language) => read('3/4', language))).toEqual([
      'ambiguous',
      '2027-04-03',
      '2027-03-04',
    ]);
    expect(['en', 'id', 'ja'].map((language) => read('03-04-2027', language))).toEqual([
      'ambiguous',
      '2027-04-03',
      'ambiguous',
    ]);
  });

  it('is looked for within its bounds', () =>
    expect([
      read('25 Dec', 'en', { min: '2027-01-06' }),
      read('Friday', 'en', { max: '2027-01-06' }),
    ]).toEqual(['2027-12-25', '2027-01-01']));

  it('is found in a sentence', () =>
    expect(datesIn('May I have it on 9 Jan, or besok lusa? 明日は無理')).toEqual([
      '9 jan',
      'besok lusa',
      '明日',
    ]));
});

it.each([
  ['0812-3456-7890', 'ID', '+6281234567890'],
  ['nomor saya 62 812 3456 7890', 'ID', '+6281234567890'],
  ['０９０ー１２３４ー５６７８です', 'JP', '+819012345678'],
  ['+1 (415) 555-2671', 'JP', '+14155552671'],
  ['(415) 555-2671', undefined, '4155552671'],
  ['090-1234-567', 'JP', 'invalid'],
  ['0812 3456 7890 atau 0813 3456 7890', 'ID', 'ambiguous'],
])('the phone number %j in %s is %j', (text, region, value) =>
  expect(outcome(readPhone(text, region as any))).toBe(value),
);

it.each([
  ['ａｎａ＠Shop.Example.com', 'ana@shop.example.com'],
  ['My address is <Ana.P+x@shop.co.id>.', 'Ana.P+x@shop.co.id'],
  ['メールはana@shop.jpです', 'ana@shop.jp'],
  ['a@b.co or c@d.co', 'ambiguous'],
  ...['ana@shop', 'ana maria@shop.com', 'josé.ruiz@shop.com', 'ana@shop.co,id', 'ana'].map((text) => [
    text,
    'invalid',
  ]),
])('the address %j is %j', (text, value) => expect(outcome(readEmail(text))).toBe(value));

it.each([
  [
    'cancel',
    [
      'Cancel',
      'cancel please.',
      'Never mind!',
      'batal',
      'gak jadi deh',
      'キャンセルします',
      'ｷｬﾝｾﾙ',
      'Actually, cancel',
      'no, I want to cancel',
      'やっぱりやめます',
      'やっぱりキャンセル',
    ],
  ],
  ['logOut', ['Log out', 'please log me out', 'keluar', 'ログアウトしたい']],
  ['yes', ['YES', 'yes, please', 'OK', 'ya', 'iya kak', 'はい', 'はい、お願いします', 'お願いします']],
  [undefined, ['Cancel my order', 'back', 'yes?', 'yes, but to Budi', 'How do I log out?', 'no, ok']],
])('the command %s', (command, texts) => expect(texts.map(commandIn)).toEqual(texts.map(() => command)));

it.each([
  ['kirim 2 juta setengah', '2 juta', 'number', true],
  ['kirim 50 rebu', '50', 'number', true],
  ['send 5 millions', '5', 'number', true],
  ['１万五千円を送金', '1万', 'number', true],
  ['kirim ke rekening 1000002', '1000002', 'number', true],
  ['kirim Rp 1500000', '1500000', 'code', true],
  ['a week from tomorrow', 'tomorrow', 'date', true],
  ['Friday next week', 'friday', 'date', true],
  ['on 5 Jan 28', '5 jan', 'date', true],
  ['明日は無理', '明日', 'date', true],
  ['Not the steel kettle', 'kettle', undefined, true],
  ['kirim 50000 ke Budi', '50000', 'number', false],
  ['3 camp lanterns', '3', 'number', false],
  ['I have not received A1001', 'A1001', 'code', false],
  ['come tomorrow at 10', 'tomorrow', 'date', false],
])('in %j, the words beside %j change the %s: %s', (sentence, part, kind, changes) =>
  expect(isQualified(sentence, part, kind as any)).toBe(changes),
);

it('gives a long vowel mark as a hyphen only where it is one', () =>
  expect(plainForms('Ａー１２３ー４ コーヒー2杯')).toBe('A-123-4 コーヒー2杯'));
