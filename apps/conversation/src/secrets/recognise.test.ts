import { looksLikeCredentials, replaceSecrets } from './recognise';

const JWT = ['eyJhbGciOiJIUzI1NiJ9', 'eyJzdWIiOiIxIn0', 'c2lnbmF0dXJl'].join('.');

// What must be hidden is between « and ».
it.each([
  '«4111111111111111»',
  'Charge «4111 1111 1111 1111», please',
  'In 2024 «5555-5555-5555-4444» 12/28 «123»',
  'Amex «3782 822463 10005» or «378282246310005»',
  'カード番号は«３５３０　１１１３　３３３０　００００»です',
  'The card on my account is «4111111111111111»',
  'my password is «hunter2».',
  'My Password is «sunshine» and I cannot log in',
  'the password for my account is «S3cret!»',
  'password: «abc-def», user: budi',
  'pwd=«x9y8z7»',
  'my password is "«open sesame»"',
  'password «hunter2»',
  'my password is «purple monkey dishwasher», can you help',
  'change my password to «N3wOne»',
  '«hunter2» is my password',
  'kata sandi saya «rahasia123»',
  'kata sandi saya adalah «rahasia»',
  'kata sandi: «Dinda2020»',
  'passwordnya «kucing»',
  'パスワードは«himitsu123»です',
  'パスワード：«ａｂｃ１２３»',
  'パスワードは「«ひみつ»」です',
  '暗証番号は«４８２１»です',
  'PIN: «4821»',
  'my pin is «4821», thanks',
  'PIN for account 1000002 is «482193»',
  'PIN saya «482193»',
  'pin «4821» for 1000002',
  'OTP «482 193»',
  'kode OTP-nya «482193»',
  'the verification code is «482193»',
  'CVV «123»',
  'cvc:«1234»',
  `token «${JWT}» fails`,
  `key «sk-${'aB3'.repeat(12)}»`,
  `«wk_${'aB3'.repeat(14)}»`,
  `Authorization: Bearer «${'aB3'.repeat(12)}»`,
  'my API key is «f00dfeed1234»',
])('hides %s', (marked) => {
  expect(replaceSecrets(marked.replace(/[«»]/g, ''), (secret) => `«${secret}»`)).toBe(marked);
});

it.each([
  'Order A1001, account 1000002, phone +62 812-3456-7890 or 090-1234-5678',
  '4111111111111112',
  '9123456789012345677',
  '1234567812345670',
  '4901234567894',
  'order 4111111111111111',
  'My account number is 4111111111111111',
  'nomor rekening 4111111111111111',
  '注文番号は4111111111111111です',
  'INV-4111111111111111',
  'I forgot my password',
  'My password is wrong!',
  'my password is not working',
  'The password is expired.',
  'My password is giving errors',
  'How do I reset my password? Order 12345',
  'password reset for account 1000002',
  'What is the password policy',
  'I lost the password to my account',
  'kata sandi saya salah',
  'lupa kata sandi saya tolong dibantu',
  'kata sandi saya terkunci',
  'パスワードは何ですか',
  'パスワードを忘れました',
  'My PIN is blocked, account 1000002',
  'Send the OTP to 081234567890',
  'Send the OTP to 0812 3456 7890',
  'A rolling pin for 1500 yen',
  'The pin is 12 cm',
  'shipping 12345',
  'SKU sk-blue-jacket-large-size',
  'Order 2fa16805-d897-4d3e-a4ea-e7d5e1c0827c',
])('leaves %s', (text) => {
  expect(replaceSecrets(text, () => '***')).toBe(text);
});

it.each([
  ['demo1 demo1-password', true],
  ['budi / 482193', true],
  ['Hunter2!', true],
  ['cancel', false],
  ['Opening hours', false],
  ['order A1001', false],
  ['Where is A1001?', false],
  ['残高を教えて', false],
])('takes %j for credentials beside a login form: %s', (text, expected) => {
  expect(looksLikeCredentials(text)).toBe(expected);
});
