import { admin, memberKey, unique } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const { wakil, write } = useCommand();
const [id, sourceId] = [unique('agent'), unique('source')];
api.on('/staging', () => [{ id: 1, title: 'Kettle' }]);

const staging = {
  api: `${api.origin}/staging`,
  hosts: ['127.0.0.1'],
  wait: 1500,
  note: 'a: "b" {{env.api}}',
};

beforeAll(() => {
  write(`shop/knowledge/${sourceId}.yaml`, 'name: Goods\nrequest: { url: "{{env.api}}" }');
  write(
    `shop/agents/${id}.yaml`,
    `name: Shop ({{env.note}})
allowedHosts: [cdn.shop.example, '{{env.hosts}}']
actions:
  - { id: read, type: http, name: Read, request: { url: '{{ env.api }}/orders', timeoutMs: '{{env.wait}}' } }`,
  );
  write('shop/environments/staging.yaml', staging);
});

it('names each missing and unused value, and applies nothing', async () => {
  write('shop/environments/typo.yaml', `api: ${staging.api}\nhost: [127.0.0.1]\nwait: 1\nnote: [a]`);
  const [typo, none, unknown] = await Promise.all(
    ['apply shop --env typo', 'apply shop', 'apply shop --env prod'].map((line) => wakil(line)),
  );
  expect([typo.code, ...typo.out.trim().split('\n')]).toEqual([
    1,
    `shop/agents/${id}.yaml:1:1: name: {{env.note}} is a list or has fields, so it cannot be a part of a text`,
    `shop/agents/${id}.yaml:2:34: allowedHosts[1]: {{env.hosts}} has no value; add "hosts: ..." to shop/environments/typo.yaml`,
    'shop/environments/typo.yaml:2:1: host: is not used; write {{env.host}} in a file, or remove it',
    '3 faults',
  ]);
  expect(none).toMatchObject({ code: 1, out: expect.stringContaining('name one with --env') });
  expect(unknown).toMatchObject({
    code: 2,
    err: expect.stringContaining('no file shop/environments/prod.yaml'),
  });
  for (const path of [`/v1/knowledge/${sourceId}`, `/v1/agents/${id}`])
    expect((await admin.call('GET', path)).status).toBe(404);
});

it("fills the values in with their own types, and finds a member's files unchanged the next time", async () => {
  const team = unique('team');
  const asMember = { WAKIL_KEY: (await memberKey('builder', [team])).token };
  expect((await wakil('apply shop --env staging --publish', asMember)).out).toContain(
    'published as version 1',
  );
  expect(await admin.ok('GET', `/v1/agents/${id}`)).toMatchObject({
    team,
    name: `Shop (${staging.note})`,
    allowedHosts: ['cdn.shop.example', '127.0.0.1'],
    actions: [{ request: { url: `${staging.api}/orders`, timeoutMs: 1500 } }],
  });
  const [again, oneFile] = await Promise.all([
    wakil('apply shop --env shop/environments/staging.yaml --publish', asMember),
    wakil(`validate shop/knowledge/${sourceId}.yaml --env staging`),
  ]);
  expect(again.out).toBe(`source ${sourceId}: unchanged\nagent ${id}: unchanged\n`);
  expect(oneFile.out).toBe('No faults in 1 file.\n');
});

it('keeps a number in a text as it was typed, and names the line of a value that does not fit its field', async () => {
  const own = unique('agent');
  write(
    `numbers/${own}.yaml`,
    "name: 'API {{env.version}}, release {{env.release}}'\ngreeting: '{{env.hello}}'",
  );
  write('GOOD.YAML', 'version: 2.0\nrelease: 1.10\nhello: Hi');
  write('bad.yaml', 'version: 2.0\nrelease: 1.10\nhello: 12');
  const [good, bad] = await Promise.all(
    ['GOOD.YAML', 'bad.yaml'].map((file) => wakil(`apply numbers --env ${file}`)),
  );
  expect(good.code).toBe(0);
  expect((await admin.ok('GET', `/v1/agents/${own}`)).name).toBe('API 2.0, release 1.10');
  expect(bad.out).toMatch(
    new RegExp(`^bad.yaml:3:1: hello: .* \\(it fills greeting in numbers/${own}.yaml\\)`),
  );
});

it('leaves the variables of a node that is named env alone', async () => {
  const nodes = [
    { id: 'env', type: 'question', text: 'Which server?', next: 'say' },
    { id: 'say', type: 'message', text: 'You chose {{env.text}}' },
  ];
  write('node.json', { name: 'Servers', flow: { start: 'env', nodes } });
  expect((await wakil('validate node.json')).out).toBe('No faults in 1 file.\n');
});
