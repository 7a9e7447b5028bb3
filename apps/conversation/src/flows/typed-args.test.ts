import { ask, Chat } from '../testing/chat';

/** What the flow passes on when the visitor's answer fills the template of an argument of this type. */
async function passed(type: string, template: string, answer: string, language = 'en') {
  const action = {
    id: 'go',
    name: 'Go',
    type: 'http',
    args: [{ name: 'x', type }],
    request: { url: 'https://shop.example/' },
  };
  const nodes = [
    ask('q', 'What?', 'a'),
    { id: 'a', type: 'action', action: 'go', args: { x: template }, next: 'q' },
  ];
  const chat = new Chat(ask('q', '')).publish(nodes, { language, actions: [action] });
  chat.runs.push({ result: {} });
  await chat.start();
  await chat.say(answer);
  return chat.asked.at(-1).args.x;
}

it.each([
  ['1,500,000', 'en', 1_500_000],
  ['1.500', 'en', 1.5],
  ['1.500', 'id', 1500],
  ['１，５００', 'ja', 1500],
])('reads the number %s in the language %s', async (answer, language, value) => {
  expect(await passed('number', '{{q.text}}', answer, language)).toBe(value);
});

it('makes a list of one answer', async () => {
  expect(await passed('array', '{{q.text}}', 'S')).toEqual(['S']);
});

it('never parses a text that an answer is only a part of', async () => {
  expect(await passed('object', '{"a": "{{q.text}}" }', 'x", "b": "y')).toEqual(expect.any(String));
});
