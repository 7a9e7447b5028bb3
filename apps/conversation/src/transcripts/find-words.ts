import type { Message } from '../messages/message';

const BEFORE = 40;
const SHOWN = 160;

const plain = (text: string) => text.normalize('NFKC').replace(/\s+/g, ' ');

function textsOf(message: Message): string[] {
  if (message.kind === 'text') return [message.text];
  return 'card' in message ? message.card.lines.map(({ value }) => value) : [];
}

/**
 * Makes a function that gives the text around the first word, if the messages hold every word. A word may be part of a
 * longer one, since Japanese has no spaces. Case and the width of characters do not matter.
 */
export function wordFinder(search: string): (messages: Message[]) => string | undefined {
  const words = plain(search).trim().split(' ');
  const patterns = words.map((word) => new RegExp(word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'iu'));
  return (messages) => {
    const texts = messages.flatMap(textsOf).map(plain);
    const [first, ...others] = patterns.map((pattern) => texts.find((text) => pattern.test(text)));
    if (first === undefined || others.includes(undefined)) return undefined;
    const start = Math.max(0, first.search(patterns[0] as RegExp) - BEFORE);
    const end = start + SHOWN;
    return `${start ? '…' : ''}${first.slice(start, end).toWellFormed()}${end < first.length ? '…' : ''}`;
  };
}
