// The promises of LINE and WhatsApp, judged by what each phone showed.
import type { Chat, Seen } from '../load/evidence';
import { type Check, groupBy } from './records';

/** The teller answers "Heard x." to every message, and "Gave x." to a gift that went through. */
const wordsAfter = (verb: 'Heard' | 'Gave', texts: { text: string }[]): string[] =>
  texts.flatMap(({ text }) =>
    [...text.matchAll(new RegExp(`${verb} (\\w+)`, 'g'))].map(([, word = '']) => word),
  );

const heardIn = ({ shown }: Chat) => wordsAfter('Heard', shown);

export const untriedInChats = ({ chats }: Pick<Seen, 'chats'>): string[] =>
  chats.flatMap(({ name, shown }) => (wordsAfter('Gave', shown).length ? [] : `${name} made no gift`));

export const CHAT_CHECKS = {
  'no chat message was lost': ({ chats, unsureMessages }) => {
    const inInbox = wordsAfter('Heard', unsureMessages);
    return chats.flatMap((chat) => {
      const answered = new Set([...heardIn(chat), ...inInbox]);
      return chat.said.filter((text) => !answered.has(text)).map((text) => `${text} got no answer`);
    });
  },

  'no chat message was answered twice, or out of order': ({ chats }) =>
    chats.flatMap((chat) => {
      const repeated = (['Heard', 'Gave'] as const).flatMap((verb) =>
        [...groupBy(wordsAfter(verb, chat.shown), String)]
          .filter(([, { length }]) => length > 1)
          .map(([text, { length }]) => `"${verb} ${text}" was shown ${length} times`),
      );
      const places = heardIn(chat).map((text) => chat.said.indexOf(text));
      const isInOrder = places.every((place, nth) => place >= (places[nth - 1] ?? 0));
      return isInOrder ? repeated : [...repeated, `${chat.name} was answered out of order`];
    }),

  'no platform was sent what it would refuse': ({ platformViolations }) => platformViolations,
} satisfies Record<string, Check>;
