import type { Language } from '@wakil/contracts';

/** What Wakil itself says to a visitor. */
const NOTICES = {
  failed: {
    en: 'Sorry, that did not work. Please try again.',
    id: 'Maaf, itu tidak berhasil. Silakan coba lagi.',
    ja: '申し訳ありません。処理できませんでした。もう一度お試しください。',
  },
  badAnswer: {
    en: 'Sorry, I could not use that answer.',
    id: 'Maaf, jawaban itu tidak bisa saya gunakan.',
    ja: '申し訳ありません。その内容では受け付けられませんでした。',
  },
  notANumber: {
    en: 'Please write just the number, like 1500, with no currency or thousands separator.',
    id: 'Mohon tulis angkanya saja, misalnya 1500, tanpa mata uang atau pemisah ribuan.',
    ja: '単位や桁区切りを付けずに、1500のように数字だけを入力してください。',
  },
  outcomeUnknown: {
    en: 'I could not find out whether that went through. Please check before you try again.',
    id: 'Saya tidak bisa memastikan apakah itu berhasil. Mohon periksa dulu sebelum mencoba lagi.',
    ja: '処理が完了したか確認できませんでした。やり直す前に、結果をご確認ください。',
  },
  // It must not read as if an action that ran before it had failed.
  noReply: {
    en: 'Sorry, I cannot write an answer just now.',
    id: 'Maaf, saat ini saya tidak bisa menulis jawaban.',
    ja: '申し訳ありません。ただいま回答を作成できません。',
  },
  noAnswer: {
    en: 'I could not find an answer to that.',
    id: 'Saya tidak menemukan jawabannya.',
    ja: 'その質問への回答は見つかりませんでした。',
  },
  chooseOne: {
    en: 'Please choose one of these.',
    id: 'Silakan pilih salah satu.',
    ja: '次の中からお選びください。',
  },
  logIn: { en: 'Log in', id: 'Masuk', ja: 'ログイン' },
  loggedOut: { en: 'You are logged out.', id: 'Anda sudah keluar.', ja: 'ログアウトしました。' },
} satisfies Record<string, Record<Language, string>>;

export type Notice = keyof typeof NOTICES;

export const noticeIn = (language: Language | undefined, notice: Notice): string =>
  NOTICES[notice][language ?? 'en'];
