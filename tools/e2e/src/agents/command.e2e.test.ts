import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, keyFor, publish, replicated, unique } from '../harness/clients/client';
import { COMMAND, commandEnvironment, useCommand } from '../harness/clients/command';
import { useModels } from '../harness/stand-ins/chat-model';
import { goods, ingest } from '../harness/clients/knowledge';

const bank = useBank();
const { api } = bank;
const newModel = useModels();
const { wakil, write, folder } = useCommand();

const shop = (sourceId: string) => `name: Shop
allowedHosts: [127.0.0.1]
instructions: |
  Be brief.
  Be kind.
actions:
  - id: order
    type: http
    name: Order
    args: [{ name: id, type: number, default: 9123456789012345677 }]
    request: { url: "${api.origin}/orders/<id>" }
  - { id: find, type: knowledge, name: Find, sources: [${sourceId}] }
`;

describe('wakil validate', () => {
  it('needs no server, and points at each fault', async () => {
    const offline = { WAKIL_URL: '', WAKIL_KEY: '' };
    expect(await wakil(`validate ${resolve('examples')}`, offline)).toMatchObject({ code: 0, err: '' });
    write('bad/a.yaml', shop('goods').replace('[127.0.0.1]', '[api.example]'));
    write('bad/b.yaml', 'name: B\nlanguag: en\n');
    const { code, out } = await wakil('validate bad', offline);
    expect([code, out.split('\n').map((line) => line.split(': ', 2).join(' '))]).toEqual([
      1,
      ['bad/b.yaml:2:1 languag', 'bad/a.yaml:11:16 actions[0].request.url', '2 faults', ''],
    ]);
  });
});

describe('agents and sources in files', () => {
  it("upload a source's file when it has changed, and download it again", async () => {
    const id = unique('faq');
    write(`faqs/${id}.yaml`, 'name: FAQ\nfile: { name: sheets/faq.csv }\n');
    expect((await wakil('validate faqs')).out).toMatch(/yaml:2:\d+: file.name: .*faq.csv cannot be read/);
    for (const [hours, change] of [
      ['Nine', 'created'],
      ['Ten', 'updated'],
    ]) {
      write('faqs/sheets/faq.csv', `question,answer\nHours?,${hours}\n`);
      expect((await wakil('apply faqs')).out).toBe(`source ${id}: ${change}\n`);
    }
    await wakil('export exported');
    expect(readFileSync(join(folder, `exported/knowledge/${id}/faq.csv`), 'utf8')).toContain('Ten');
    expect((await wakil(`apply exported/knowledge/${id}.yaml`)).out).toBe(`source ${id}: unchanged\n`);
  });

  it('are applied, published and exported, the same however they were saved', async () => {
    const [id, sourceId] = [unique('shop'), unique('goods')];
    write(`repo/knowledge/${sourceId}.json`, {
      name: 'Goods',
      request: { url: api.on('/goods', () => goods(3)) },
    });
    write(`repo/agents/${id}.yaml`, `\ufeff${shop(sourceId).replaceAll('\n', '  \r\n')}`);
    expect((await wakil('apply repo --dry-run')).out).toContain(`agent ${id}: would be created`);
    expect(await wakil('apply repo --publish')).toMatchObject({
      code: 0,
      out: `source ${sourceId}: created\nagent ${id}: created, published as version 1\n`,
    });
    const { text } = await admin.call('GET', `/v1/agents/${id}`);
    expect(text).toContain('"default":9123456789012345677');
    expect(text).toContain('"Be brief.\\nBe kind.\\n"');

    write(`repo/agents/${id}.yaml`, shop(sourceId));
    const unchanged = `source ${sourceId}: unchanged\nagent ${id}: unchanged\n`;
    expect((await wakil(`export out --agent ${id}`)).code).toBe(0);
    for (const paths of ['repo', 'repo/knowledge out'])
      expect((await wakil(`apply ${paths} --publish`)).out).toBe(unchanged);

    const edited = shop('nowhere');
    write(`out/agents/${id}.yaml`, edited);
    expect(await wakil(`export out --agent ${id}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining('--force'),
    });
    expect(readFileSync(join(folder, `out/agents/${id}.yaml`), 'utf8')).toBe(edited);
    const refused = await wakil('apply out --publish --json');
    expect([refused.code, JSON.parse(refused.out).faults]).toMatchObject([
      1,
      [{ line: 12, path: 'actions[1].sources[0]' }],
    ]);
    expect((await admin.ok('GET', `/v1/agents/${id}`)).publishedVersion).toBe(1);
  }, 120_000);

  it('can start from a curl command', async () => {
    write('pets.txt', '\ufeffcurl https://api.example/pets \\  \r\n  -H "Accept: application/json"\r\n');
    write('imported/pets.yaml', (await wakil('import pets.txt --format curl')).out);
    expect((await wakil('validate imported')).out).toBe('No faults in 1 file.\n');
  });
});

describe('wakil run, logs and audit', () => {
  it('tell by their exit codes what became of a run', async () => {
    api.on('/gifts/*', ({ path }, response) =>
      path.endsWith('lost') ? response.writeHead(502).end() : { said: '\u009b2J' },
    );
    const id = await publish({
      actions: [
        {
          id: 'gift',
          type: 'http',
          name: 'Gift',
          request: { method: 'POST', url: `${api.origin}/gifts/<to>` },
        },
      ],
    });
    const follower = spawn(process.execPath, [COMMAND, 'logs', '-f', '--json', '--agent', id], {
      env: commandEnvironment(),
    });
    let followed = '';
    follower.stdout.on('data', (text) => (followed += text));
    try {
      await eventually(() => expect(followed).toContain('wakil.config.published'));
      await publish({});
      const ran = await Promise.all(
        ['to=ann', 'to=bob --yes', 'to=lost --yes', 'from=x', 'to', '--no-such'].map((rest) =>
          wakil(`run ${id} gift ${rest}`),
        ),
      );
      expect(ran.map(({ code }) => code)).toEqual([4, 0, 5, 1, 2, 2]);
      expect(ran[1].out).toBe('{\n  "said": "\\u009b2J"\n}\n');
      expect(
        api
          .requests('/gifts')
          .map(({ path }) => path)
          .sort(),
      ).toEqual(['/gifts/bob', '/gifts/lost']);
      await eventually(() => expect(followed.match(/wakil\.run\.\w+/g)).toHaveLength(7));
      expect(followed.match(/wakil\.config\.published/g)).toHaveLength(1);
    } finally {
      follower.kill();
    }
    expect(
      (await wakil(`logs --agent ${id} --type wakil.run.error --export csv`)).out.trim().split('\n'),
    ).toHaveLength(2);
  });

  it('say so where there is no server', async () => {
    const { code, out } = await wakil('logs --json', {
      WAKIL_URL: process.env.E2E_ORIGINS!.split(',').at(-1),
    });
    expect([code, JSON.parse(out).error.message]).toEqual([3, expect.stringContaining('does not answer')]);
  });

  it('verify the log against checkpoints in a file', async () => {
    const env = { WAKIL_KEY: (await keyFor('auditor')).token };
    const { out } = await wakil('audit checkpoint', env);
    write('kept.jsonl', `\ufeff${out.trim()} \r\n\r\n`);
    write('forged.jsonl', { ...JSON.parse(out), sequence: 1e9 });
    write('empty.jsonl', '');
    const results = await Promise.all(
      ['kept', 'forged', 'empty'].map((name) => wakil(`audit verify --checkpoints ${name}.jsonl`, env)),
    );
    expect(results.map(({ code }) => code)).toEqual([0, 1, 2]);
    expect(results[0].out).toMatch(/^The log is intact.* 1 checkpoint/);
  });
});

describe('wakil sync and search', () => {
  it('wait for the sync, and fail with it', async () => {
    let stock = goods(3);
    const { id } = await ingest(api.on('/stock', () => stock));
    stock = [...stock, ...goods(1, 'lamp', 3)];
    expect((await wakil(`sync ${id}`)).out).toBe(`${id}: 4 records (1 added, 0 changed, 0 removed)\n`);
    stock = [];
    expect((await wakil(`sync ${id}`)).code).toBe(1);
    expect((await wakil(`search lamp --source ${id}`)).out).toContain(`${id}/3  Item 3`);
  });
});

describe('wakil test', () => {
  it('publishes a draft only if its conversations go as written, and sends no write', async () => {
    const [id, model] = [unique('bank'), newModel()];
    const pay = bank.action('pay', 'POST', '/users/<user_id>/pay', {
      args: [{ name: 'amount', type: 'number', required: true }],
    });
    await admin.ok('PUT', `/v1/agents/${id}`, {
      name: id,
      allowedHosts: ['127.0.0.1'],
      ...bank.agent({}, pay),
      model: model.setting,
    });
    await replicated();
    write(
      `tests/${id}.yaml`,
      `mocks: [{ action: pay, result: { ok: true } }]
visitor: { context: { user_id: u1, token: t } }
conversations:
  - name: Pays
    steps:
      - say: Pay 50
        runs: [{ action: pay, args: { amount: 50 }, status: waiting }]
      - logIn: true
      - confirm: true
        runs: [{ action: pay, status: completed }]
        replyContains: paid
`,
    );
    const published = async () => (await admin.ok('GET', `/v1/agents/${id}`)).publishedVersion;
    model.will({ calls: [['pay', { amount: 500 }]] });
    expect(await wakil('test tests --publish')).toMatchObject({
      code: 1,
      out: expect.stringMatching(/\.yaml:7:\d+: .*expected \{"amount":50\}, and got \{"amount":500\}/),
    });
    expect(await published()).toBeUndefined();
    model.will({ calls: [['pay', { amount: 50 }]] }, { text: 'Paid.' });
    expect(await wakil('test tests --publish')).toMatchObject({
      code: 0,
      out: expect.stringContaining('1 passed, 0 failed'),
    });
    expect([await published(), api.requests('/users')]).toEqual([1, []]);
  });
});
