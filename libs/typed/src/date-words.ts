const indexed = (lists: string[], first: number) =>
  new Map(
    lists.flatMap((words, index) => words.split('|').map((word): [string, number] => [word, first + index])),
  );

/** Days from today. */
export const NEAR_DAYS = indexed(
  [
    'the day before yesterday|day before yesterday|kemarin lusa|一昨日|おととい',
    'yesterday|kemarin|kemaren|kmrn|昨日|きのう',
    'today|tonight|hari ini|sekarang|今日|きょう|本日',
    'tomorrow|tmrw|tmr|besok|esok|bsk|明日|あした|あす',
    'the day after tomorrow|day after tomorrow|besok lusa|lusa|明後日|あさって',
  ],
  -2,
);

export const MONTHS = indexed(
  [
    'january|januari|jan',
    'february|februari|pebruari|feb',
    'march|maret|mar',
    'april|apr',
    'may|mei',
    'june|juni|jun',
    'july|juli|jul',
    'august|agustus|aug|agu|agt|ags',
    'september|sept|sep',
    'october|oktober|oct|okt',
    'november|nopember|nov',
    'december|desember|dec|des',
  ],
  1,
);

/** From Monday, which is 0. */
export const WEEKDAYS = indexed(
  [
    'monday|senin|月曜日|月曜',
    'tuesday|selasa|火曜日|火曜',
    'wednesday|rabu|水曜日|水曜',
    'thursday|kamis|木曜日|木曜',
    "friday|jumat|jum'at|金曜日|金曜",
    'saturday|sabtu|土曜日|土曜',
    'sunday|hari minggu|ahad|日曜日|日曜',
  ],
  0,
);

/** The year before the first of each Japanese era. */
export const ERAS = new Map([
  ['令和', 2018],
  ['平成', 1988],
  ['昭和', 1925],
]);

/** For a regular expression, the longest first. */
export const anyOf = (words: Map<string, number>): string =>
  [...words.keys()].sort((one, other) => other.length - one.length).join('|');
