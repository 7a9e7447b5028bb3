// Groups questions by the words that carry their meaning. It needs no model.
import { stemmer } from 'stemmer';

/** Of the words that two questions have between them, this share must be in both. */
const ALIKE = 0.5;
const MAX_CHARACTERS = 500;
const MAX_WORDS = 30;

const FILLERS = new Set(
  `a about am an and any anything are at be can could did do does for from get got had has have hello hey hi how i if in is it
  know like may me my need of on or our please s t tell thanks that the there this to u us want was we what when where which who
  why will with would you your
  ada adakah aja aku anda apa apakah atau bagaimana berapa bisa bisakah boleh dan dari di dong gak gan gimana halo ingin ini
  itu kah kak kalau kalian kami kamu kapan ke mana mau min mohon nggak saya sih tanya tidak tolong untuk ya yang`.split(
    /\s+/,
  ),
);

/** In Japanese each kanji and each run of katakana counts. Hiragana is mostly grammar. */
const WORDS =
  /\p{sc=Han}|[\p{sc=Katakana}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])[\p{L}\d])+/gu;

function wordsOf(question: string): Set<string> {
  const text = question.slice(0, MAX_CHARACTERS).normalize('NFKC').toLowerCase();
  const words = (text.match(WORDS) ?? []).filter((word) => !FILLERS.has(word)).slice(0, MAX_WORDS);
  // Two visitors who ask after their own orders have the same question.
  const stems = words.map((word) => (/\d{3}/.test(word) ? '#' : stemmer(word.replace(/(?<=.{3})nya$/, ''))));
  return new Set(stems.length ? stems : [text.replace(/[\p{P}\s]/gu, '')]);
}

interface Group<Question> {
  /** Of its first question. Comparing with that alone keeps a group from drifting. */
  words: Set<string>;
  questions: Question[];
}

/** The largest group first. Groups of one size, and the questions in a group, keep their order. */
export function groupAlike<Question extends { text: string }>(questions: Question[]): Question[][] {
  const groups: Group<Question>[] = [];
  const byWord = new Map<string, Group<Question>[]>();
  for (const question of questions) {
    const words = wordsOf(question.text);
    const shared = new Map<Group<Question>, number>();
    for (const word of words)
      for (const group of byWord.get(word) ?? []) shared.set(group, (shared.get(group) ?? 0) + 1);
    const [best] = [...shared]
      .map(([group, count]) => ({ group, likeness: count / (words.size + group.words.size - count) }))
      .filter(({ likeness }) => likeness >= ALIKE)
      .sort((one, other) => other.likeness - one.likeness);
    if (best) {
      best.group.questions.push(question);
      continue;
    }
    const group = { words, questions: [question] };
    groups.push(group);
    for (const word of words) if (!byWord.get(word)?.push(group)) byWord.set(word, [group]);
  }
  return groups.map((group) => group.questions).sort((one, other) => other.length - one.length);
}
