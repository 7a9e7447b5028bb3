import { replaceSecrets } from './recognise';

// What must be hidden is between « and ».
it.each([
  'PIN ATM saya «482913»',
  'pin kartu debit saya «482913»',
  'kode OTP nya «482913»',
  'password nya «Rahasia123»',
  'user budi pass «Rahasia123»',
  'username: budi@example.com, pass «Rahasia123»',
  'パスワードは«さくら123»です',
  'パスワードは«123さくら»です',
  'パスワードは«sakura»です',
  'パスワードは«Hunter2x»でログインできません',
  'my password is «correct horse battery»',
  'password saya «kucing»',
  'my password is «red-and-blue»',
  'my password is case-sensitive?',
  'my password is auto-generated',
  'my password is correct every time',
  'my password is correct but login fails',
  'password saya ketuker',
  'kata sandi saya kereset',
  'パスワードはWebで変更できますか',
  'パスワードはSMSで届きますか',
  'パスワードは最低8文字です',
  'パスワードは180日で切れますか',
  'I want the day pass 2027',
])('reads %s', (marked) => {
  expect(replaceSecrets(marked.replace(/[«»]/g, ''), (secret) => `«${secret}»`)).toBe(marked);
});
