import { PLATFORMS } from '@wakil/messengers';
import { deliveriesFor } from './deliveries';

const card = {
  name: 'Refund',
  status: 'completed',
  isWrite: true,
  lines: [{ label: 'IBAN', value: 'DE89' }],
};
const replies: any[] = [
  { kind: 'text', markdown: '**Done**' },
  { kind: 'card', card },
  { kind: 'text', markdown: 'More?' },
  { kind: 'text', markdown: ' ' },
  { kind: 'choices', options: [{ label: 'Yes', key: 'y' }] },
];

it.each([
  ['line', ['Done\nRefund\nMore?']],
  ['whatsapp', ['Done', 'Refund', 'More?']],
] as const)("on %s, gives each request its own text, and none of a card's values", (type, texts) => {
  const deliveries = deliveriesFor(type, replies);
  expect(deliveries.map(({ text }) => text)).toEqual(texts);
  expect(deliveries.flatMap(({ messages }) => messages)).toEqual(PLATFORMS[type].render(replies, 'en'));
});
