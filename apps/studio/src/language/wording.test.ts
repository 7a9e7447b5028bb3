import './testing/in-japanese';
import { because, CATALOGUES } from '@wakil/phrases';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { phrases } from './language';
import { nameOf } from './setting-names';
import { namesAlong, titleOf } from './titles';
import { wordCause, wordFault } from './wording';

const keysIn = (file: string) => {
  const keys = new Set<string>();
  const text = readFileSync(join(__dirname, '../../../../docs/schemas', file), 'utf8');
  JSON.parse(text, (key, value) => {
    if (key === 'properties' && !value.type?.length) Object.keys(value).forEach((name) => keys.add(name));
    return value;
  });
  return [...keys];
};

it.each([
  ['agent.json', ['x', 'y']],
  ['source.json', ['sha256']],
])('has a name for each setting of %s that a screen shows', (file, unseen) => {
  expect(keysIn(file).filter((key) => nameOf(key) === key)).toEqual(unseen);
});

it('has a name for each setting that a fault names', () => {
  const named = new Set<string>();
  const params = new Proxy({}, { get: () => ['path'] });
  for (const wording of Object.values(CATALOGUES.ja.faults))
    if (typeof wording === 'function') wording(params, (key) => String(named.add(String(key))));
  expect(named).toContain('allowedHosts');
  const isUnnamed = (key: string) =>
    !key.includes('[path]') && namesAlong(key).at(-1) === key.split('.').at(-1);
  expect([...named].filter(isUnnamed)).toEqual([]);
});

it('names the controls along a path, counts from 1, and keeps the names that a builder gave', () => {
  const agent = { actions: [{ id: 'refund', name: '返金' }] };
  expect(titleOf('actions[refund].limits[0].atMost', agent)).toBe('アクション 返金 › 上限 1 › 合計の上限');
  expect(namesAlong('request.headers.name')).toEqual(['リクエスト', 'ヘッダー', 'name']);
});

it('calls an argument, a channel and the field of a node what their own screens do', () => {
  const agent: any = {
    actions: [{ id: 'pay', name: '支払', args: [{ name: 'amount' }] }],
    channels: [{ type: 'whatsapp' }],
    flow: { nodes: [{ id: 'say', type: 'answer', from: ['find'] }] },
  };
  const lastOf = (path: string) => titleOf(path, agent).split(' › ').at(-1);
  expect(lastOf('actions[pay].args[0]')).toBe(`${phrases.general.arguments} amount`);
  expect(titleOf('channels[0].secret', agent)).toBe(`WhatsApp › ${phrases.channels.appSecret}`);
  expect(lastOf('flow.nodes[say].from[0]')).toBe(phrases.nodeTypes.answer.labels.from);
  expect(lastOf('model.fallback.secret')).toBe(phrases.models.apiKey);
});

it('words a fault with the labels of the screen', () => {
  expect(wordCause(because('host.not_allowed', { host: 'a.example' }))).toBe(
    'a.example は許可されていないホストです。「許可するホスト」に追加してください',
  );
  const cause = because('success.status', { wanted: ['200'], status: 404 });
  expect(wordCause(because('success.failed', { index: 0, cause }))).toBe(
    '「成功条件 1」で失敗しました：ステータスは 200 のはずですが、404 でした',
  );
});

it('names a setting beside the fault as that form does', () => {
  const fault = { path: 'actions[0].args[1].min', message: '', reason: because('args.min_above_max') };
  expect(wordFault(fault)).toContain(`「${phrases.args.maximum}」`);
});

it("leaves a builder's own sentence as it is", () => {
  expect(wordFault({ message: 'orders over 30 days stay with you' })).toBe(
    'orders over 30 days stay with you',
  );
});
