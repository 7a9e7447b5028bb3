import { exemptOrigin, useModels } from '@wakil/e2e';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { useSite } from './site';

const site = useSite();
const newModel = useModels();
const add = {
  id: 'add',
  type: 'page',
  name: 'Add',
  whenToUse: 'Always.',
  function: 'add',
  confirm: { enabled: true },
};
const before = "<script>calls = 0; WakilAgentQueue = [['add', () => ++calls]]</script>";

async function chatWithModel(wakil?: string) {
  const model = newModel();
  const agentId = await site.publish({ greeting: 'Hello.', model: model.setting, actions: [add] });
  return { model, chat: await site.chatWith(agentId, { before, wakil }) };
}

// Like nginx, it holds a reply back unless told not to. What it passes on, it cuts inside every 届.
const proxy = createServer((asked, answer) => {
  const { url, method, headers } = asked;
  const onward = request(`${process.env.E2E_URL}${url}`, { method, headers }, async (reply) => {
    answer.writeHead(reply.statusCode!, reply.headers);
    // It has no text to cut, and no end of its own.
    if (url!.endsWith('/changes')) return pipeline(reply, answer, () => undefined);
    if (reply.headers['x-accel-buffering'] !== 'no') return answer.end(await buffer(reply));
    for await (let chunk of reply) {
      for (let cut; (cut = chunk.indexOf('届') + 1); chunk = chunk.subarray(cut)) {
        answer.write(chunk.subarray(0, cut));
        await setTimeout(10);
      }
      answer.write(chunk);
    }
    answer.end();
  });
  asked.pipe(onward);
});
beforeAll(() => once(proxy.listen(Number(new URL(exemptOrigin(2)).port), '127.0.0.1'), 'listening'));
afterAll(() => void proxy.close());

it('shows a long reply bit by bit and whole, through a proxy that buffers and splits characters', async () => {
  const { model, chat } = await chatWithModel(exemptOrigin(2));
  const lines = Array.from({ length: 40 }, (_, day) => `${day}日にお届けします`);
  let finish;
  const pieces = lines.flatMap((line) => ['- *', `*${line}*`, '*\n']);
  model.will({ text: pieces, hold: new Promise((resolve) => (finish = resolve)) });
  await chat.type('いつ?');
  await chat.shows(lines[39]);
  expect(await chat.log.getAttribute('aria-busy')).toBe('true');
  finish();
  await chat.settled();
  expect(await chat.log.locator('li strong').allInnerTexts()).toEqual(lines);
  await chat.page.waitForFunction(
    (log) => log!.scrollTop > 0 && log!.scrollHeight - log!.scrollTop - log!.clientHeight < 2,
    await chat.log.elementHandle(),
  );
});

it("loads nothing and runs nothing that a model's reply names", async () => {
  const { model, chat } = await chatWithModel();
  const pixel = `${site.api.origin}/pixel`;
  model.will({
    text: `![a](${pixel}) <img src="${pixel}"> [b](javascript:calls++) [c](${site.api.origin}/c)`,
  });
  await chat.say('hi');
  await chat.log.getByText('b', { exact: true }).click();
  expect(await chat.log.getByRole('link', { name: 'c', exact: true }).getAttribute('rel')).toBe(
    'noopener noreferrer',
  );
  expect([
    await chat.log.locator('img').count(),
    site.api.requests('/pixel'),
    await chat.page.evaluate('calls'),
  ]).toEqual([0, [], 0]);
});

it('draws the receipt from the run, whatever the model says', async () => {
  const { model, chat } = await chatWithModel();
  model.will({ calls: [['add', {}]] }, { text: 'Done! It is in your cart.' });
  await chat.say('add it');
  await chat.press('Cancel');
  await chat.lastAnswerIs('Done! It is in your cart.');
  expect([await chat.card('Add: Cancelled').count(), await chat.page.evaluate('calls')]).toEqual([1, 0]);
});

it('shows the error when the model fails after a page function, which ran once', async () => {
  const { model, chat } = await chatWithModel();
  model.will({ calls: [['add', {}]] }, { refuse: [400, 'No'] }, { text: 'Back again.' });
  await chat.say('add it');
  await chat.press('Confirm');
  await chat.card('Add: Done').waitFor();
  await chat.lastAnswerIs('Sorry, I cannot write an answer just now.');
  await chat.say('and now?');
  await chat.lastAnswerIs('Back again.');
  expect([await chat.page.evaluate('calls'), await chat.panel.getByRole('alert').count()]).toEqual([1, 0]);
});

it('goes on when the model names an unknown action', async () => {
  const { model, chat } = await chatWithModel();
  model.will({ calls: [['remove', {}]] }, { text: 'I cannot do that.' });
  await chat.say('remove it');
  expect([await chat.said('assistant'), await chat.page.evaluate('calls')]).toEqual([
    ['Hello.', 'I cannot do that.'],
    0,
  ]);
});
