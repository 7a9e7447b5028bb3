import type { Span } from '@wakil/placeholders';
import { asksAgain, secretAskedIn } from './asked-for';
import { narrow, spansMatching } from './recognise';
import { isOrdinary, isUnlikeAWord } from './words';

const DIGITS = /(?<![\w-]|\d )(?:\d{3}[ -]\d{3}|\d(?: \d){2,7}|\d{3,8})(?![\w-]| \d)/g;
const EMAIL = /^[\w.+-]+@[\w-]+\.[a-z.]+$/i;
/** A longer message, or a question, is about something else. */
const MAX_WORDS = 8;
const OTHER_REQUEST = /\?$|\b(?:order|track|return|pesanan|lacak)\b/i;

/** Where the secret stands in the answer to a question that asked for one. */
export function answerTo(question: string, answer: string, followsSecret: boolean): Span[] {
  const kind = secretAskedIn(question) ?? (followsSecret && asksAgain(question) ? 'password' : undefined);
  if (!kind) return [];
  const text = narrow(answer);
  const words = spansMatching(text, /[!-~]+/g);
  const wordAt = ({ start, end }: Span) => text.slice(start, end);
  if (words.length > MAX_WORDS || (words.length > 1 && OTHER_REQUEST.test(text))) return [];
  const digits = kind === 'code' ? spansMatching(text, DIGITS) : [];
  if (digits.length) return digits.slice(-1);
  const isOneWord = /^[a-z]{4,}$/i.test(text) && !isOrdinary(text);
  if (kind === 'password' && isOneWord) return words;
  if (kind === 'code' && words.length > 1) return [];
  return words.filter((word) => isUnlikeAWord(wordAt(word)) && !EMAIL.test(wordAt(word))).slice(-1);
}
