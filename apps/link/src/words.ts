import type { Language } from '@wakil/contracts';

export const WORDS: Record<Language, { caution: string; goBack: string; typeCode: string }> = {
  en: {
    caution:
      'Go on only if you have just asked your own AI assistant for this. If someone sent you this link, close it.',
    goBack: 'You can close this page and go back to your assistant.',
    typeCode:
      'Type this code into the form that your assistant’s app shows. Give it to nobody else: it logs them in as you.',
  },
  id: {
    caution:
      'Lanjutkan hanya jika Anda baru saja memintanya kepada asisten AI Anda sendiri. Jika tautan ini dikirim orang lain, tutup halaman ini.',
    goBack: 'Anda dapat menutup halaman ini dan kembali ke asisten Anda.',
    typeCode:
      'Ketik kode ini di formulir yang ditampilkan aplikasi asisten Anda. Jangan berikan kepada siapa pun, karena ia akan masuk sebagai Anda.',
  },
  ja: {
    caution:
      'ご自身のAIアシスタントに今依頼した場合のみ、続けてください。他の人から届いたリンクであれば、閉じてください。',
    goBack: 'このページを閉じて、アシスタントにお戻りください。',
    typeCode:
      'アシスタントのアプリに表示されるフォームに、このコードを入力してください。あなたとしてログインできるため、誰にも教えないでください。',
  },
};
