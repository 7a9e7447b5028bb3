// Tells a password from the words that people say about one.

const ORDINARY = new Set(
  `a about again already also always an and asap at bad because blank broken but can case change correct different due
  empty error expiring failing fine for forgot forgotten from gone good help how i if in incorrect invalid it just long
  lost missing my never new no not now ok okay old on or pending please reset right safe same secure sent short so still
  stolen strong thanks that the then this to too unknown valid very weak what where why with working wrong
  anymore cancel either enough every everywhere here however indeed since skip sometimes stop sure there though time today until
  when without yes yesterday yet
  aman baru batal beda blm eror gk hangus kayaknya kena lama lemah mana mati ngga pakai rusak sdh sering tdk terus
  adalah apa apakah bagaimana belum benar berapa berubah bisa bocor dan diblokir dicuri diganti diretas ditolak diubah
  dong ga gagal gak gimana habis harus hilang ingin ini itu kadaluarsa karena keblokir kedaluwarsa kenapa kok lagi lupa
  masih mau minimal nggak salah saya selalu sendiri sudah tak tapi terblokir terkunci tidak tolong udah untuk ya yang`.split(
    /\s+/,
  ),
);

export const isOrdinary = (word: string): boolean =>
  ORDINARY.has(word.toLowerCase()) ||
  /^(?:[a-z]{3,}ed|[a-z]+n't|(?:non|di|ke|ter)-[a-z]+)$/i.test(word) ||
  /^(?:(?:case|auto|re|time)-[a-z]+|[a-z]+-[a-z]{3,}ed)$/.test(word);

/** Indonesian verbs such as "ketuker" or "direset" say what happened to a password. */
export const isIndonesianVerb = (word: string): boolean => /^(?:ke|ter|di|ber)[a-z]{4,}$/.test(word);

/** Whether an ordinary word such as "correct" begins a passphrase, as in "correct horse battery". "Wrong" never does. */
function beginsPhrase(token: string, after: string): boolean {
  const words = /^(?: [a-z]{4,}){2,5}(?=$|[.,!])/i.exec(after)?.[0].split(' ').slice(1);
  return (
    /^(?:correct|right|good|strong|safe|long|new|old)$/i.test(token) && !!words && !words.some(isOrdinary)
  );
}

/** A word of a language has only letters, and a capital at most at its start. */
export const isUnlikeAWord = (token: string): boolean =>
  token.length >= 4 &&
  /^[!-~]+$/.test(token) &&
  !/^(?:[A-Z]?[a-z]+(?:'[a-z]{1,2})?|[A-Z]+)[.,!?]*$/.test(token);

export const hasDigitOrSymbol = (token: string): boolean => token.length >= 4 && /[\d@#$%^&*_]/.test(token);

/** How much of what follows "my password is" is the password: none, its first token, or a phrase of several words. */
export function passwordLength(token: string, after: string): number {
  if (token.length < 3 || (isOrdinary(token.replace(/!{1,3}$/, '')) && !beginsPhrase(token, after))) return 0;
  if (!/^[a-z]+$/i.test(token)) return token.length;
  const following = /^(?: [a-z\d]+\b){1,5}/i.exec(after)?.[0].split(' ').slice(1) ?? [];
  const end = following.findIndex(isOrdinary);
  const phrase = [token, ...(end < 0 ? following : following.slice(0, end))].join(' ');
  // These go on as a sentence about the password: "… is giving errors", "… is definitely right".
  return /(?:ing|ly)$/.test(token) && following.length && !/^(?:and|dan)$/.test(following[0] ?? '')
    ? 0
    : phrase.length;
}
