import type { Language } from '@wakil/contracts';

/** What Wakil itself says to a visitor. */
const NOTICES = {
  failed: {
    en: 'Sorry, that did not work. Please try again.',
    id: 'Maaf, itu tidak berhasil. Silakan coba lagi.',
    ja: '申し訳ありません。処理できませんでした。もう一度お試しください。',
  },
  unavailable: {
    en: 'Sorry, that is no longer available.',
    id: 'Maaf, layanan itu sudah tidak tersedia.',
    ja: '申し訳ありません。その操作は現在ご利用いただけません。',
  },
  tooLarge: {
    en: 'Sorry, that is too long for me to send. Shorter answers may help.',
    id: 'Maaf, itu terlalu panjang untuk saya kirim. Jawaban yang lebih pendek mungkin membantu.',
    ja: '申し訳ありません。内容が長すぎるため送信できません。短くしてお試しください。',
  },
  tooMany: {
    en: 'There have been too many requests. Please wait a while before you try again.',
    id: 'Permintaan sudah terlalu banyak. Mohon tunggu beberapa saat sebelum mencoba lagi.',
    ja: 'ご依頼の回数が上限に達しました。しばらくしてからお試しください。',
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
  earlierUnknown: {
    en: 'This attempt was not carried out, but your earlier one may still have gone through.',
    id: 'Percobaan ini tidak dijalankan, tetapi percobaan sebelumnya mungkin sudah diproses.',
    ja: '今回の操作は実行されていませんが、前回の操作は完了している可能性があります。',
  },
  stoppedAfterWrite: {
    en: '"{action}" went through, but the step after it did not.',
    id: '"{action}" sudah diproses, tetapi langkah berikutnya tidak berhasil.',
    ja: '「{action}」は完了しましたが、その後の手順は実行できませんでした。',
  },
  brokeOff: {
    en: 'I had to stop here, and your request may have gone through. Please check before you repeat it.',
    id: 'Saya harus berhenti di sini, dan permintaan Anda mungkin sudah diproses. Mohon periksa dulu sebelum mengulanginya.',
    ja: 'ここで中断しました。ご依頼の処理は完了している可能性があります。やり直す前にご確認ください。',
  },
  updated: {
    en: 'This chat has just been updated, so I have to ask again.',
    id: 'Obrolan ini baru saja diperbarui, jadi saya perlu bertanya lagi.',
    ja: 'チャットの内容が更新されたため、もう一度お伺いします。',
  },
  useForm: {
    en: 'That looked like login details, so I have not kept it. Please type them into the form, or cancel it.',
    id: 'Itu tampak seperti data login, jadi tidak saya simpan. Silakan isi di formulir, atau batalkan formulirnya.',
    ja: 'ログイン情報のようでしたので、保存していません。フォームに入力するか、フォームをキャンセルしてください。',
  },
  secretRefused: {
    en: 'That looks like a password or a card number, which I cannot use here.',
    id: 'Itu tampak seperti kata sandi atau nomor kartu, yang tidak bisa saya gunakan di sini.',
    ja: 'パスワードまたはカード番号のようです。ここでは使用できません。',
  },
  secretGone: {
    en: 'For your safety I have not kept that answer, so I have to ask again.',
    id: 'Demi keamanan Anda, jawaban itu tidak saya simpan, jadi saya perlu bertanya lagi.',
    ja: '安全のため先ほどの回答は保存していません。もう一度お伺いします。',
  },
  // With a space or full-width brackets, so that it is no address after a `]`.
  linkRemoved: { en: '(link removed)', id: '(tautan dihapus)', ja: '（リンク省略）' },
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
