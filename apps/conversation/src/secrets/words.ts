// Tells a password from the words that people say about one.

const ORDINARY = new Set(
  `a about again already also always an and asap at bad because blank broken but can case change correct different due
  empty error expiring failing fine for forgot forgotten from gone good help how i if in incorrect invalid it just long
  lost missing my never new no not now ok okay old on or pending please reset right safe same secure sent short so still
  stolen strong thanks that the then this to too unknown valid very weak what where why with working wrong
  adalah apa apakah bagaimana belum benar berapa berubah bisa bocor dan diblokir dicuri diganti diretas ditolak diubah
  dong ga gagal gak gimana habis harus hilang ingin ini itu kadaluarsa karena keblokir kedaluwarsa kenapa kok lagi lupa
  masih mau minimal nggak salah saya selalu sendiri sudah tak tapi terblokir terkunci tidak tolong udah untuk ya yang`.split(
    /\s+/,
  ),
);

const isOrdinary = (word: string) =>
  ORDINARY.has(word.toLowerCase()) || /^(?:[a-z]{3,}ed|[a-z]+n't)$/i.test(word);

/** A word of a language has only letters, and a capital at most at its start. */
export const isUnlikeAWord = (token: string): boolean =>
  token.length >= 4 &&
  /^[!-~]+$/.test(token) &&
  !/^(?:[A-Z]?[a-z]+(?:'[a-z]{1,2})?|[A-Z]+)[.,!?]*$/.test(token);

export const hasDigitOrSymbol = (token: string): boolean => token.length >= 4 && /[\d@#$%^&*_]/.test(token);

/** How much of what follows "my password is" is the password: none, its first token, or a phrase of several words. */
export function passwordLength(token: string, after: string): number {
  if (token.length < 3 || isOrdinary(token.replace(/!{1,3}$/, ''))) return 0;
  if (!/^[a-z]+$/i.test(token)) return token.length;
  const following = /^(?: [a-z\d]+\b){1,5}/i.exec(after)?.[0].split(' ').slice(1) ?? [];
  const end = following.findIndex(isOrdinary);
  const phrase = [token, ...(end < 0 ? following : following.slice(0, end))].join(' ');
  // "… is giving errors", "… is definitely right"
  return /(?:ing|ly)$/.test(token) && following.length && !/^(?:and|dan)$/.test(following[0] ?? '')
    ? 0
    : phrase.length;
}
