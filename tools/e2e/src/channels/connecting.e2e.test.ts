import { channelFor, MESSENGERS, useMessenger } from '../harness/stand-ins/messengers/channels';
import { flow } from '../harness/clients/chat';
import { admin, faultPaths, publish, replicated, unique } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';

const { write, wakil } = useCommand();
const agent = flow({ id: 'ask', type: 'question', text: 'Yes?' });

describe.each(MESSENGERS)('a %s channel', (type) => {
  const messenger = useMessenger(type);
  const check = (agentId: string) => admin.ok('POST', `/v1/channels/${agentId}/${type}/check`);
  const outline = ({ faults }) => faults.map(({ path, reason }) => `${path} ${reason.code}`);

  it('passes its check, and keeps its secrets from being deleted', async () => {
    const agentId = await messenger.connect(agent);
    expect(await check(agentId)).toEqual({
      success: true,
      account: expect.stringMatching(/\w/),
      webhookUrl: `${admin.url}/v1/channels/${agentId}/${type}`,
      faults: [],
    });
    const [{ secret, token, verifyToken = token }] = (await admin.ok('GET', `/v1/agents/${agentId}`))
      .channels;
    for (const name of [secret, token, verifyToken])
      expect((await admin.call('DELETE', `/v1/secrets/${name}`)).body.reason.code).toBe('secret.in_use');
  });

  it('says what is wrong: another address, then a refused token and a secret of another kind', async () => {
    const channel = await channelFor(messenger.platform);
    const agentId = await publish({ ...agent, channels: [channel] });
    messenger.platform.connect(`${admin.url}/v1/channels/other/${type}`);
    expect(outline(await check(agentId))).toEqual(
      type === 'line' ? ['webhookUrl channel_setup.webhook_elsewhere'] : [],
    );

    const hosts = ['127.0.0.1'];
    const aws = { accessKeyId: 'an-id', secretAccessKey: 'not-a-plain-value' };
    await admin.ok('PUT', `/v1/secrets/${channel.token}`, { value: 'a-revoked-token', hosts });
    await admin.ok('PUT', `/v1/secrets/${channel.secret}`, { aws, hosts });
    await replicated();
    const result = await check(agentId);
    expect(outline(result)).toEqual(['secret channel.secret_unusable', 'token platform.token_refused']);
    expect([result.success, result.account]).toEqual([false, undefined]);
  });

  it('is not saved with a credential in place of a name, and is not checked until it is published', async () => {
    const { channel, secrets } = messenger.platform;
    const [agentId, secret] = [unique('agent'), secrets[channel.secret]];
    const refusal = await admin.call('PUT', `/v1/agents/${agentId}`, {
      name: 'Shop',
      channels: [{ ...channel, secret }],
    });
    expect(faultPaths(refusal)).toEqual(['channels[0].secret']);
    expect(JSON.stringify(refusal.body)).not.toContain(secret);
    const { body } = await admin.call('POST', `/v1/channels/${agentId}/${type}/check`);
    expect(body.reason.code).toBe('channel.not_connected');
  });
});

describe('from a file', () => {
  const messenger = useMessenger('whatsapp');

  it('validate and apply warn, and still succeed', async () => {
    const file = `agents/${unique('agent')}.yaml`;
    const channel = { ...(await channelFor(messenger.platform)), template: undefined };
    write(file, { name: 'Shop', ...agent, channels: [channel] });
    for (const command of ['validate', 'apply --publish']) {
      const { code, err } = await wakil(`${command} ${file}`);
      expect(err).toMatch(/^warning: .*:1:\d+: channels\[0\]\.template: without a template/);
      expect(code).toBe(0);
    }
  });
});
