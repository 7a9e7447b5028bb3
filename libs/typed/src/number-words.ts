const numbered = (words: string, first: number, step = 1) =>
  words.split(' ').map((word, index): [string, number] => [word, first + index * step]);

export const SMALL_NUMBERS = new Map([
  ...numbered(
    'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
    0,
  ),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ...numbered('nol satu dua tiga empat lima enam tujuh delapan sembilan', 0),
  ...numbered('〇 一 二 三 四 五 六 七 八 九', 0),
]);

/** By their powers of ten. */
export const SCALES = new Map(
  Object.entries({
    1: 'puluh 十',
    2: 'hundred ratus 百',
    3: 'thousand k ribu rb rbu 千',
    4: '万',
    6: 'million juta jt',
    8: '億',
    9: 'billion miliar milyar',
  }).flatMap(([power, words]) => words.split(' ').map((word): [string, number] => [word, Number(power)])),
);

/** "m" is a million in English and a thousand million in Indonesian. */
export const UNCLEAR_SCALES = ['m', 'b', 'mil', 'bn', 'mn', 'lakh', 'dozen', 'lusin', 'grand', 'ダース'];
