import { channelCredentialFaults } from '@wakil/drafts';
import { channelWarnings } from './channel-warnings';
import { checkChannels } from './check-channels';

const line = { type: 'line', secret: 'SECRET', token: 'LINE_TOKEN' };
const whatsApp = {
  type: 'whatsapp',
  secret: 'SECRET',
  token: 'WA_TOKEN',
  verifyToken: 'VERIFY',
  phoneNumberId: '1234',
  template: { name: 'news', language: 'id' },
};
const HOSTS = {
  SECRET: ['other.example'],
  VERIFY: ['other.example'],
  LINE_TOKEN: ['api.line.me', '10.0.0.1'],
  WA_TOKEN: ['graph.facebook.com'],
};
const scope = { secretHosts: (name) => HOSTS[name], settings: { privateOrigins: [] } };
const outline = (faults) => faults.map(({ path, reason }) => `${path} ${reason.code}`);

describe('publishing', () => {
  it('takes one channel of each type', () => {
    expect(checkChannels({ channels: [line, whatsApp] }, scope)).toEqual([]);
    expect(outline(checkChannels({ channels: [line, line] }, scope))).toEqual([
      'channels[1].type channel_setup.type_repeated',
    ]);
  });

  it.each([
    [{ ...line, secret: 'GONE' }, 'secret secret.missing'],
    [{ ...whatsApp, verifyToken: 'GONE' }, 'verifyToken secret.missing'],
    [{ ...whatsApp, verifyToken: 'SECRET' }, 'verifyToken channel_setup.secret_repeated'],
    [{ ...line, token: 'WA_TOKEN' }, 'token secret.not_for_host'],
    [{ ...line, apiUrl: 'https://gateway.example' }, 'token secret.not_for_host'],
    [{ ...line, apiUrl: 'api.line.me' }, 'apiUrl url.not_https'],
    [{ ...line, apiUrl: 'http://api.line.me' }, 'apiUrl host.not_https'],
    [{ ...line, apiUrl: 'https://10.0.0.1' }, 'apiUrl host.not_public'],
    [{ ...line, apiUrl: 'https://api.line.me/?v=2' }, 'apiUrl channel_setup.url_has_query'],
    [{ ...whatsApp, phoneNumberId: '+62 812 3456' }, 'phoneNumberId platform.not_a_number_id'],
  ])('refuses %j', (channel, fault) => {
    expect(outline(checkChannels({ channels: [channel] }, scope))).toEqual([`channels[0].${fault}`]);
  });
});

describe('saving', () => {
  const hex = '8c570fa6dd201bb328f1c1eac23a96d8';

  it.each([
    ['secret', hex],
    ['token', 'EAAGm0PX4ZCpsBAKZBq7x9Yk'],
    ['verifyToken', '3f2b8a1e-7c4d-4e5f-9a6b-1c2d3e4f5a6b'],
    ['phoneNumberId', hex],
    ['apiUrl', `https://user:${hex}@gateway.example`],
    ['apiUrl', `https://gateway.example/?access_token=${hex}`],
  ])('refuses a credential in %s, and no fault repeats it', (field, value) => {
    const agent = { channels: [{ ...whatsApp, [field]: value }] };
    const faults = channelCredentialFaults(agent);
    expect(faults.map(({ path }) => path)).toEqual([`channels[0].${field}`]);
    expect(JSON.stringify([faults, checkChannels(agent, scope)])).not.toContain(value.slice(-20));
  });

  it.each(['LINE_CHANNEL_SECRET_2027', 'whatsAppAccessTokenForShop2', 'CHANNEL_8c570fa6'])(
    'takes the name %s',
    (secret) => expect(channelCredentialFaults({ channels: [{ ...line, secret }] })).toEqual([]),
  );
});

describe('warnings', () => {
  const warningsOf = (agent, channel, hasPublicUrl = true) =>
    outline(channelWarnings({ ...agent, channels: channel && [channel] }, { hasPublicUrl }));
  const asking = (question) => ({ flow: { nodes: [{ type: 'question', ...question }] } });
  const choosing = (...labels) => asking({ choices: labels.map((label) => ({ label })) });

  it.each([
    [{ actions: [{ type: 'page' }] }, 'actions[0].type channel_setup.page_action'],
    [{ context: { identity: {} } }, 'context.identity channel_setup.identity_only'],
    [choosing(...'abcdefghijk'), 'flow.nodes[0].choices channel_setup.list_long'],
  ])('names %j on each channel, and not without one', (agent, warning) => {
    expect([line, whatsApp, undefined].map((channel) => warningsOf(agent, channel))).toEqual([
      [warning],
      [warning],
      [],
    ]);
  });

  it.each([
    [
      choosing('x'.repeat(24), 'x'.repeat(25)),
      'flow.nodes[0].choices[1].label channel_setup.choice_label_long',
    ],
    [
      { actions: [{ type: 'http', confirm: { confirmLabel: 'x'.repeat(21), cancelLabel: 'x'.repeat(20) } }] },
      'actions[0].confirm.confirmLabel channel_setup.card_label_long',
    ],
  ])('names the label in %j, which only LINE shows whole', (agent, warning) => {
    expect([warningsOf(agent, line), warningsOf(agent, whatsApp)]).toEqual([[], [warning]]);
  });

  it("does not count a variable's name, or mind an identity beside a login", () => {
    const agent = {
      ...choosing('Order {{ orders.result.items.first.id }}'),
      context: { identity: {}, oauth: {} },
    };
    expect(warningsOf(agent, whatsApp)).toEqual([]);
  });

  it('names a missing template', () => {
    expect(warningsOf({}, { ...whatsApp, template: undefined })).toEqual([
      'channels[0].template channel_setup.no_template',
    ]);
  });

  it('asks for the public address only where there are links', () => {
    const agents = [{}, { context: { loginAction: 'login' } }, asking({ expects: 'secret' })];
    const warning = 'channels[0] channel_setup.no_public_url';
    expect(agents.map((agent) => warningsOf(agent, line, false))).toEqual([[], [warning], [warning]]);
  });
});
