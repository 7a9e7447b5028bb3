// A day is given as 2027-01-31, in the calendar of the agent's time zone.
import type { Language } from '@wakil/phrases';
import { anyOf, ERAS, MONTHS, NEAR_DAYS, WEEKDAYS } from './date-words';
import { AMBIGUOUS, bareAnswer, INVALID, plainForms, type Reading } from './text';

export interface DateSetting {
  language: Language;
  today: string;
  /** A day that is given without its year or week is looked for between these. */
  min?: string;
  max?: string;
}

type Parts = (string | undefined)[];
type Form = [pattern: string, read: (parts: Parts, setting: DateSetting) => Reading<string>];

const DAY_MS = 86_400_000;
const [MONTH, WEEKDAY] = [anyOf(MONTHS), anyOf(WEEKDAYS)];
const YEAR = String.raw`(?:[ ,/-]+(\d{4}))?`;

const after = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
const weekdayOf = (day: string) => (new Date(day).getUTCDay() + 6) % 7;

function dayOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return year >= 1900 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.toISOString().slice(0, 10)
    : undefined;
}

/** The first that is within the bounds, or else the first. */
function firstFitting(days: string[], { min = '', max = '9' }: DateSetting): Reading<string> {
  const value = days.find((day) => day >= min && day <= max) ?? days[0];
  return value ? { value } : INVALID;
}

/** With no year, it is the nearest such day. */
function calendarDay(year: string | number | undefined, month: unknown, day: unknown, setting: DateSetting) {
  const thisYear = Number(setting.today.slice(0, 4));
  const short = 2000 + Number(year);
  const given = String(year).length === 2 ? (short > thisYear + 20 ? short - 100 : short) : Number(year);
  const years = year === undefined ? [thisYear, thisYear + 1, thisYear - 1] : [given];
  const distance = (found: string) => Math.abs(Date.parse(found) - Date.parse(setting.today));
  const days = years.flatMap((one) => dayOf(one, Number(month), Number(day)) ?? []);
  return firstFitting(
    days.sort((one, other) => distance(one) - distance(other)),
    setting,
  );
}

/** Indonesians put the day first, and Japanese the month. Those who write English do both. */
function numericDay([first, second, year]: Parts, setting: DateSetting): Reading<string> {
  const dayFirst = calendarDay(year, second, first, setting);
  const monthFirst = calendarDay(year, first, second, setting);
  // In Japanese, 27/01/05 begins with its year.
  if (setting.language === 'ja' && year?.length === 2) return calendarDay(first, second, year, setting);
  if ('fault' in dayFirst) return monthFirst;
  if ('fault' in monthFirst || dayFirst.value === monthFirst.value || setting.language === 'id')
    return dayFirst;
  return setting.language === 'ja' && !year ? monthFirst : AMBIGUOUS;
}

/** "Next Friday" is this week's to some, and next week's to others. */
function weekday([before, name = '', behind]: Parts, setting: DateSetting): Reading<string> {
  const { today } = setting;
  const inThisWeek = (WEEKDAYS.get(name) ?? 0) - weekdayOf(today);
  const ahead = (inThisWeek + 7) % 7;
  const which = before ?? behind ?? '';
  const weeks = ['先週', '今週', '来週', '再来週'].indexOf(which);
  if (weeks >= 0) return { value: after(today, inThisWeek + 7 * (weeks - 1)) };
  if (/last|lalu|kemarin/.test(which)) return { value: after(today, ahead - 7) };
  if (/next|depan/.test(which)) return inThisWeek > 0 ? AMBIGUOUS : { value: after(today, inThisWeek + 7) };
  if (!ahead) return which ? { value: today } : AMBIGUOUS;
  return firstFitting([after(today, ahead), after(today, ahead - 7)], setting);
}

const counted =
  (sign: number): Form[1] =>
  ([count, unit = ''], { today }) => ({
    value: after(today, sign * Number(count) * (/week|minggu|週/.test(unit) ? 7 : 1)),
  });

const FORMS: Form[] = [
  [
    String.raw`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`,
    ([year, month, day], setting) => calendarDay(year, month, day, setting),
  ],
  [String.raw`(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)`, numericDay],
  [String.raw`(\d\d?)/(\d\d?)`, numericDay],
  [
    String.raw`(?:(${anyOf(ERAS)})?(\d{1,4}|元)年 ?)?(\d\d?)月 ?(\d\d?)日`,
    ([era = '', year, month, day], setting) =>
      calendarDay(era ? (ERAS.get(era) ?? 0) + (Number(year) || 1) : year, month, day, setting),
  ],
  [
    String.raw`(\d\d?)(?:st|nd|rd|th)?(?: of |[ -]?)(${MONTH})\.?${YEAR}`,
    ([day, month = '', year], setting) => calendarDay(year, MONTHS.get(month), day, setting),
  ],
  [
    String.raw`(${MONTH})\.? (?:the )?(\d\d?)(?:st|nd|rd|th)?${YEAR}`,
    ([month = '', day, year], setting) => calendarDay(year, MONTHS.get(month), day, setting),
  ],
  [`(${anyOf(NEAR_DAYS)})`, ([word = ''], { today }) => ({ value: after(today, NEAR_DAYS.get(word) ?? 0) })],
  [String.raw`in (\d{1,3}) (days?|weeks?)`, counted(1)],
  [String.raw`(\d{1,3}) ?(days?|weeks?|hari|minggu|日|週間) ?(?:from now|lagi|後)`, counted(1)],
  [String.raw`(\d{1,3}) ?(days?|weeks?|hari|minggu|日|週間) ?(?:ago|yang lalu|yg lalu|lalu|前)`, counted(-1)],
  [
    `(?:(this|next|last|再来週|来週|今週|先週)[ の]?|hari )?(${WEEKDAY})(?: (ini|depan|lalu|kemarin))?`,
    weekday,
  ],
];

const WHOLE = FORMS.map(([pattern, read]) => ({ pattern: new RegExp(`^${pattern}$`), read }));
const IN_SENTENCE = new RegExp(
  `(?<![\\da-z/.-])(?:${FORMS.map(([pattern]) => pattern).join('|')})(?![\\da-z/])`,
  'g',
);

const NAMED = new RegExp(`^(?:hari )?(${WEEKDAY}),? (.*\\d.*)$`);
const PART_OF_DAY =
  / (?:morning|afternoon|evening|night|pagi|siang|sore|malam)$|の?(?:朝|午前中?|昼|午後|夕方|夜)$/;

export function readDate(text: string, setting: DateSetting): Reading<string> {
  const whole = bareAnswer(text)
    .replace(/^(?:(?:on|for|pada|untuk|tanggal|tgl\.?) )+|^the (?=\d)| ?\([月火水木金土日]\)$/g, '')
    .replace(PART_OF_DAY, '');
  const [, name = '', bare = whole] = NAMED.exec(whole) ?? [];
  const named = WEEKDAYS.get(name) ?? WEEKDAYS.get(`${/\((.)\)/.exec(plainForms(text))?.[1]}曜`);
  for (const { pattern, read } of WHOLE) {
    const parts = pattern.exec(bare);
    if (!parts) continue;
    const reading = read(parts.slice(1), setting);
    // Of a date and a day's name that disagree, either may be the slip.
    return 'value' in reading && named !== undefined && named !== weekdayOf(reading.value)
      ? AMBIGUOUS
      : reading;
  }
  return INVALID;
}

/** The parts of a sentence that may be days. */
export const datesIn = (text: string): string[] => plainForms(text).toLowerCase().match(IN_SENTENCE) ?? [];
