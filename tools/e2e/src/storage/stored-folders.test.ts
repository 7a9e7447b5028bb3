import { type Standalone, startStandalone } from '@wakil/cluster';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';
import { Client, eventually } from '../harness/clients/client';
import { chatOf } from '../harness/clients/chat';
import { search } from '../harness/clients/knowledge';

const STORED = join(__dirname, '../../stored');
// The archives grow older, and nothing in them may be trimmed for that.
const KEEP_ALL = { WAKIL_KEEP_RUNS_DAYS: '36500', WAKIL_IDLE_SESSION_DAYS: '36500' };

// Each archive holds a data folder as a release left it, and in made.json the keys and ids of what is in it.
describe.each(readdirSync(STORED))('%s', (archive) => {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-stored-'));
  // Format 3 brought teams. Its folder is that of format 2, with a team's agent and what that needs.
  const hasTeam = archive >= 'format-3';
  let wakil: Standalone, made, admin: Client, auditor: Client;

  beforeAll(async () => {
    await extract({ file: join(STORED, archive), cwd: folder, preserveOwner: false });
    made = JSON.parse(readFileSync(join(folder, 'made.json'), 'utf8'));
    const own = { WAKIL_DATA_DIR: join(folder, 'data'), WAKIL_PORT: '0', WAKIL_ADMIN_KEY: made.adminKey };
    wakil = await startStandalone({ env: { ...own, ...KEEP_ALL } });
    [admin, auditor] = [made.adminKey, made.auditorKey].map((key) => new Client(key, wakil.url));
  });
  afterAll(async () => {
    await wakil?.stop();
    rmSync(folder, { recursive: true });
  });

  it('has its agent, secret, source, session and run, and its log verifies', async () => {
    const visitor = new Client(made.session.token, wakil.url);
    expect((await admin.ok('GET', '/v1/agents/bank')).actions).toHaveLength(2);
    const ofChannels = hasTeam ? ['LINE_SECRET', 'LINE_TOKEN', 'WA_SECRET', 'WA_TOKEN', 'WA_VERIFY'] : [];
    expect((await admin.ok('GET', '/v1/secrets')).items.map(({ name }) => name)).toEqual([
      'KEY',
      ...ofChannels,
    ]);
    expect(await search('faq', '送料', admin)).toMatchObject([{ recordId: '1' }]);
    expect((await visitor.call('GET', `/v1/sessions/${made.session.id}`)).text).toContain('"name":"Stored"');
    for (const path of ['/v1/runs', '/v1/audit/runs'])
      expect((await admin.call('GET', `${path}/${made.runId}`)).text).toContain('9123456789012345677');
    expect(await auditor.ok('POST', '/v1/audit/verify', {})).toMatchObject({ findings: [] });
  });

  // Format 1 had no chain, figures, conversations or staff.
  if (archive === 'format-1.tar.br') return;

  it('lists, filters, counts and reads its runs, entries, transcripts, staff and all else as its release did', async () => {
    const replies = {};
    for (const path of Object.keys(made.replies)) replies[path] = await admin.ok('GET', path);
    expect(replies['/v1/audit/runs?agentId=shop'].items).toHaveLength(7);
    if (!hasTeam) expect(replies['/v1/audit/runs'].items).toHaveLength(8);
    expect(replies).toMatchObject(made.replies);
  });

  it('lists and counts its conversation', async () => {
    const { messages } = await chatOf(
      new Client(made.chat.token, wakil.url),
      made.chat.agentId,
      made.chat.threadId,
    ).read();
    const { items } = await auditor.ok('GET', `/v1/conversations${hasTeam ? '?agentId=shop' : ''}`);
    expect(items).toMatchObject([{ firstMessage: messages.find(({ role }) => role === 'user').content }]);
    const [from, to] = [-1, 1].map((minutes) =>
      new Date(Date.parse(items[0].startedAt) + minutes * 60_000).toJSON(),
    );
    const { total } = await auditor.ok('GET', `/v1/conversations/figures?from=${from}&to=${to}`);
    expect(total.conversations).toBe(1);
  });

  it('lets its staff sign in, and its conversation go on', async () => {
    const { token } = await new Client(undefined, wakil.url).ok('POST', '/v1/staff/sign-in', made.staff);
    expect(await new Client(token, wakil.url).ok('GET', '/v1/staff/me')).toMatchObject({ role: 'builder' });
    const chat = chatOf(new Client(made.chat.token, wakil.url), made.chat.agentId, made.chat.threadId);
    const { messages } = await chat.read();
    expect(messages.map(({ content }) => content)).toContain('Found teapot 急須');
    await chat.say('cup');
    expect((await chat.read()).messages.slice(0, messages.length + 1)).toMatchObject([
      ...messages,
      { role: 'user', content: 'cup' },
    ]);
  });

  if (hasTeam)
    it("holds a team's member to its own agent, and finds what was uploaded", async () => {
      const member = new Client(made.memberKey, wakil.url);
      expect((await member.ok('GET', '/v1/agents')).items).toMatchObject([
        { id: 'depot', awaitsApproval: true },
      ]);
      expect(await search('prices', 'kettle', member)).toMatchObject([{ title: 'Kettle' }]);
    });

  it("adds to its chain, which still verifies against the release's checkpoint", async () => {
    const { id } = await admin.ok('POST', '/v1/runs', { agentId: 'shop', actionId: 'miss' });
    await eventually(() => auditor.ok('GET', `/v1/audit/runs/${id}`));
    expect(await auditor.ok('POST', '/v1/audit/verify', { checkpoints: [made.checkpoint] })).toMatchObject({
      intact: true,
      findings: [],
    });
  });
});
