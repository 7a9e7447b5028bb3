// The words beside a value in a sentence may change it or rule it out. Such a value is asked for, and not taken.
import { SCALES, SMALL_NUMBERS } from './number-words';
import { plainForms } from './text';

/** What may not stand just before a value, and just behind it. */
interface Beside {
  before: RegExp;
  behind: RegExp;
}

/** How many characters are looked at on each side. */
const REACH = 40;
const NUMBER_WORD = [...SMALL_NUMBERS.keys(), ...SCALES.keys()]
  .filter((word) => /^[a-z]{3}/.test(word))
  .join('|');

const RULED_OUT: Beside = {
  before:
    /(?:\b(?:not|except|other than|instead of|rather than|bukan|selain|kecuali|jangan)|\bisn't) (?:(?:the|my|yang) (?:\S+ )?|on |order |pesanan )?$/,
  behind: /^[円個]?(?:じゃな|ではな|でなく|以外|は無理|はだめ|はダメ)/,
};

const CHANGED = {
  number: {
    before: new RegExp(
      String.raw`(?:\b(?:${NUMBER_WORD}|se(?:ratus|ribu|juta|tengah)|half(?: of)?|than|over|under|minus|(?:lebih|kurang) dari|di ?(?:atas|bawah)) |[一二三四五六七八九十百千万億])$`,
    ),
    // The starts of scale words also find their slips, such as "millions" and "rebu".
    behind: new RegExp(
      String.raw`^ ?(?:(?:(?:or|atau) )?(?:${NUMBER_WORD}|sen|cents?|lebih|less|more)\b|[mb]il|tril|thou|hund|ju?t|r[ie]?b|se?te?n?ga?h|and a half|koma|point|per[cs]en|[一二三四五六七八九十百千万億兆半割]|円?(?:以上|以下|未満))`,
    ),
  },
  date: {
    before:
      /\b(?:from|after|before|since|until|till|setelah|sesudah|sebelum|sejak|sampai|every|setiap|tiap|week,?|depan,?) $|(?:来年|去年|昨年|毎週|来月|先月|次)の?$/,
    behind:
      /^,? (?:'?\d\d\b(?![:.]\d| ?[ap]m)|week\b|(?:of )?(?:next|last|after|before)\b|(?:minggu|pekan|bulan|tahun) )|^(?:の[次前翌]|以降|以前|より|から\d)/,
  },
  code: { before: /(?:\brp\.?|\bidr|\busd|[$¥€£]) ?$/, behind: /^ ?(?:rupiah|dollars?|yen\b|円)/ },
} satisfies Record<string, Beside>;

const ACCOUNT: Beside = {
  before: /(?:\b(?:to|ke|account|acct|rekening|rek|norek|nomor|number|no)[.:]? ?|(?:口座|番号)[はの:]? ?)$/,
  behind: /^ ?(?:番|の口座|宛|さん)/,
};

/** Whether the sentence does not mean this part of it as it stands: "not the kettle", "2 juta setengah", "a week from Friday". */
export function isQualified(sentence: string, part: string, kind?: keyof typeof CHANGED): boolean {
  const [text, sought] = [plainForms(sentence).toLowerCase(), part.toLowerCase()];
  const rules = [
    RULED_OUT,
    ...(kind ? [CHANGED[kind]] : []),
    ...(kind === 'number' && /^\d{5,}$/.test(sought) ? [ACCOUNT] : []),
  ];
  const pieces = text.split(sought);
  return pieces.slice(1).some((piece, index) => {
    const [start, end] = [(pieces[index] as string).slice(-REACH), piece.slice(0, REACH)];
    return rules.some(({ before, behind }) => before.test(start) || behind.test(end));
  });
}
