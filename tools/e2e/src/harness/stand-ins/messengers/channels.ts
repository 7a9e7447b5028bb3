import { type Messenger, type MessengerType, type Person, type Shown, startMessenger } from './messenger';
import { exemptOrigin } from '../upstream';
import { admin, Client, publish, unique } from '../../clients/client';

export const MESSENGERS: MessengerType[] = ['line', 'whatsapp'];

/** Stores the stand-in's secrets under new names, and gives the channel that uses them. */
export async function channelFor(messenger: Messenger, by = admin): Promise<Record<string, any>> {
  const channel = { ...messenger.channel };
  for (const field of ['secret', 'token', 'verifyToken'].filter((one) => channel[one])) {
    const name = unique('CHANNEL');
    await by.ok('PUT', `/v1/secrets/${name}`, {
      value: messenger.secrets[channel[field]],
      hosts: ['127.0.0.1'],
    });
    channel[field] = name;
  }
  return channel;
}

/** A platform for the tests of one block, none of which may send it anything that it would refuse. */
export function useMessenger(type: MessengerType, index = 2) {
  let messenger: Messenger;
  beforeAll(
    async () =>
      void (messenger = await startMessenger(type, { port: Number(new URL(exemptOrigin(index)).port) })),
  );
  afterEach(() => {
    messenger.behave();
    expect(messenger.violations.splice(0)).toEqual([]);
  });
  afterAll(() => messenger.close());
  return {
    get platform() {
      return messenger;
    },
    /** Publishes the agent with this channel, and points the platform at it. */
    async connect(agent: object, by = admin): Promise<string> {
      const agentId = await publish({ ...agent, channels: [await channelFor(messenger, by)] }, undefined, by);
      messenger.connect(`${by.url}/v1/channels/${agentId}/${type}`);
      return agentId;
    },
  };
}

/** Does what the page behind a message's link does. */
export function pageOf({ links: [address] }: Shown) {
  const { origin, hash } = new URL(address!);
  const [browser, link] = [new Client(undefined, origin), hash.slice(1)];
  return {
    link,
    visit: (answer = {}) => browser.call('POST', '/v1/channels/links/visit', { link, ...answer }),
    submit: (form: string, args: object) => browser.call('POST', '/v1/sessions/links', { link, form, args }),
  };
}

/** Waits for the link, logs in on its page, and sends the code. */
export async function logIn(person: Person, args: object): Promise<void> {
  const { body } = await pageOf(await person.until('Log in')).submit('login', args);
  await person.say(body.code);
}
