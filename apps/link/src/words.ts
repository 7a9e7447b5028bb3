import type { Language } from '@wakil/contracts';

export const WORDS: Record<Language, { caution: string; goBack: string }> = {
  en: {
    caution:
      'Go on only if you have just asked your own AI assistant for this. If someone sent you this link, close it.',
    goBack: 'You can close this page and go back to your assistant.',
  },
  id: {
    caution:
      'Lanjutkan hanya jika Anda baru saja memintanya kepada asisten AI Anda sendiri. Jika tautan ini dikirim orang lain, tutup halaman ini.',
    goBack: 'Anda dapat menutup halaman ini dan kembali ke asisten Anda.',
  },
  ja: {
    caution:
      'ご自身のAIアシスタントに今依頼した場合のみ、続けてください。他の人から届いたリンクであれば、閉じてください。',
    goBack: 'このページを閉じて、アシスタントにお戻りください。',
  },
};
