import { secretAskedIn } from './asked-for';

const ASKED = {
  password: [
    'New password?',
    'Please enter your username and password.',
    'What would you like your new password to be?',
    'Thanks. Please type your **current password**. It stays private.',
    'Silakan masukkan kata sandi baru Anda.',
    '新しいパスワードを入力してください。',
  ],
  code: [
    'Please enter your PIN.',
    'Please enter your transaction PIN',
    'Could you tell me your 4-digit PIN?',
    'Please type the 6-digit code we sent to your phone.',
    'We have sent you a code. Please enter it here.',
    'Masukkan kode yang kami kirim lewat SMS.',
    'Berapa kode OTP Anda?',
    '暗証番号（4桁）をご入力ください。',
    'SMSで届いたコードを教えてください。',
  ],
};

it.each(Object.entries(ASKED).flatMap(([kind, texts]) => texts.map((text) => [text, kind])))(
  '%s asks for a %s',
  (text, kind) => expect(secretAskedIn(text)).toBe(kind),
);

it.each([
  'To reset your password, please enter your email.',
  'What is your email address, so I can send a password reset link?',
  'Please give me your username to reset the password.',
  'Please enter the phone number where we should send the OTP.',
  'Enter your email and we will send a new password.',
  'Please do not enter your password here.',
  'Enter your PIN at the ATM. Which account is it about?',
  'Forgot your password?',
  'Which password do you want to reset?',
  'Please enter your email for password help.',
  'Masukkan kode promo yang kami kirim.',
  'Please enter the promo code.',
  'Untuk reset kata sandi, masukkan email Anda.',
  'Untuk reset PIN, berapa nomor rekening Anda?',
  'Jangan berikan PIN Anda kepada siapa pun.',
  'Apa PIN Anda terblokir?',
  'パスワード再設定のため、メールアドレスを入力してください。',
  'パスワードを忘れた方はIDを入力してください。',
  'パスワードは入力しないでください。',
])('%s asks for no secret', (text) => expect(secretAskedIn(text)).toBeUndefined());
