// Finds what may be personal in a visitor's own words. It errs towards too much.

const NAME = String.raw`[\p{L}][\p{L}'-]{1,30}`;
const JAPANESE_NAME = String.raw`[\p{sc=Han}\p{sc=Katakana}ー]{1,12}(?: ?[\p{sc=Han}\p{sc=Katakana}ー]{1,12})?`;

/** Where one has a group, that is the personal part. */
const PATTERNS = [
  /[\p{sc=Latin}\d_.+-]{0,64}@[\p{sc=Latin}\d_.-]{2,200}/gu,
  /\bhttps?:\/\/\S+/giu,
  // An id, a phone number or a date.
  /(?<![\w-])[a-z_-]{0,40}\d(?:[ ()./-]{0,2}\d){2}(?:[\w-]|[ ()./]{1,2}(?=\d))*/giu,
  /(?<![\w-])[a-z]{1,40}[_-]?\d\w*/giu,
  new RegExp(
    String.raw`\b(?:name is|name's|name:|call me|nama(?: saya| aku|:)|atas nama|a[./]n\.?|mrs?\.?|ms\.?|bapak|pak|ibu|bu|mbak|mas) (${NAME}(?: ${NAME}){0,2})`,
    'giu',
  ),
  /\b(?:address is|live (?:at|in)|alamat(?: saya|nya)?:?|tinggal di|jl\.?|jalan|gang|komplek|kompleks|perumahan|rt) ([^\n?!]{2,120})/giu,
  /\b\d{1,5}(?: \p{L}{2,30}){1,3} (?:street|st|road|rd|avenue|ave|drive|lane|way)\b/giu,
  // An introduction that ends its clause.
  new RegExp(String.raw`(?:^|[,.!] )(?:i'm|i am|this is|saya|aku) (${NAME} ${NAME})(?=$|[,.!])`, 'giu'),
  /(?<!\p{L})\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}/gu,
  // A capital that begins no sentence.
  /(?<=[\p{L}\d,:] )\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){0,3}/gu,
  /(?:名前|氏名|宛名)(?:は|: ?)([^、。,.\n]{1,20}?)(?=で|[、。,.\n]|$)/gu,
  /([^、。,.\n]{1,20})(?:と申します|と言います)/gu,
  /^\p{sc=Han}{1,4} \p{sc=Han}{1,4}$/gu,
  new RegExp(`私は(${JAPANESE_NAME})`, 'gu'),
  new RegExp(`(?:^|[、。 ])(${JAPANESE_NAME})です`, 'gu'),
  new RegExp(`(${JAPANESE_NAME})(?:さん|様)`, 'gu'),
  /\p{sc=Han}{1,4}[都道府県市区][^、。,.\n]{2,60}?(?=に|へ|まで|です|[、。,.\n]|$)/gu,
];

/** The text must be in NFKC. */
export const personalWordsIn = (text: string): string[] =>
  PATTERNS.flatMap((pattern) => Array.from(text.matchAll(pattern), ([whole, part]) => part ?? whole));
