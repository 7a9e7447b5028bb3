import { openChoices, PREVIEW_LINK, sentBetween } from './sent-messages';

const said = (id, content, role = 'assistant') => ({ id, role, content });
const activity = (id, kind, content) => ({ id, role: 'activity', activityType: `wakil.${kind}`, content });
const card = (more) =>
  activity('card', 'card', { runId: 'r1', name: 'Refund', lines: [], isWrite: true, ...more });
const onWhatsApp = (before, messages, expectsSecret?) =>
  sentBetween({ messages: before }, { messages, expectsSecret }, 'whatsapp', 'en');

it("sends only what a turn has added, in the platform's own marks", () => {
  const before = [said('a', 'Hello')];
  expect(onWhatsApp(before, [...before, said('b', 'Hi', 'user'), said('c', '**Yes**')])).toEqual([
    { own: 'Hi' },
    { message: { type: 'text', text: { body: '*Yes*', preview_url: false } } },
  ]);
});

it('sends a card again when it has changed, but not a read that is done', () => {
  const waiting = [card({ status: 'waiting', waitingFor: 'approval' })];
  expect(onWhatsApp(waiting, structuredClone(waiting))).toEqual([]);
  expect(JSON.stringify(onWhatsApp(waiting, [card({ status: 'completed' })]))).toContain('Reference r1');
  expect(onWhatsApp(waiting, [card({ status: 'completed', isWrite: false })])).toEqual([]);
});

it('does not send a card again while its result is still to come', () => {
  const pending = (interruptId) => [card({ status: 'waiting', waitingFor: 'result', interruptId })];
  expect(onWhatsApp(pending('r1.3'), pending('r1.4'))).toEqual([]);
});

it('follows a secret question with its link', () => {
  const [, { message }] = onWhatsApp([], [said('a', 'Your PIN?')], true);
  expect(message.interactive.action.parameters.url).toBe(PREVIEW_LINK);
});

it('shows nothing for a secret that was typed behind the link', () => {
  const before = { messages: [said('a', 'Your PIN?')], expectsSecret: true };
  const messages = [...before.messages, said('b', '***', 'user')];
  expect(sentBetween(before, { messages }, 'line', 'en')).toEqual([]);
});

it('keeps only the latest choices open, and those only until the visitor writes', () => {
  const messages = ['Old', 'New'].map((label) => activity(label, 'choices', { labels: [label] }));
  expect([...openChoices(messages).values()]).toEqual(['New']);
  expect(openChoices([...messages, said('b', 'Hi', 'user')]).size).toBe(0);
});
