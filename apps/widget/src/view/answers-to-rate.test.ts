import { answersToRate } from './answers-to-rate';

const user = { id: 'user', role: 'user', content: 'Hi' };
const text = (content: string, metadata?: object) => ({ id: content, role: 'assistant', content, metadata });
const activity = (name: string, content = {}) => ({
  role: 'activity',
  activityType: `wakil.${name}`,
  content,
});
const byOperator = (content: string) => text(content, { byOperator: true });

it.each<[string, any[], string[]]>([
  ['a greeting', [text('Hello.')], []],
  ['a question', [user, text('Which order?')], []],
  ['an error', [user, text('Sorry.', { errorCode: 'model_failed' }), text('Ask again.')], []],
  ['a card that waits', [user, text('Check this.'), activity('card', { status: 'waiting' })], []],
  ['a menu', [user, text('Shipped.'), text('Pick one.'), activity('choices')], ['Shipped.']],
  ['sources', [user, text('30 days.'), activity('references'), text('Bye.')], ['30 days.']],
  ['an answer that ends in a question', [user, text('Free. More?')], ['Free. More?']],
  ['a person', [user, text('Wait.'), byOperator('Hi.'), user, byOperator('Done.'), text('Back.')], ['Done.']],
])('picks what to rate among %s', (_, messages, ids) => expect(answersToRate(messages, false)).toEqual(ids));

it('offers nothing on a reply that is still being written', () =>
  expect(answersToRate([user, text('One.'), user, text('Tw')] as any, true)).toEqual(['One.']));
