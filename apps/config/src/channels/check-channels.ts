import {
  type Agent,
  type Channel,
  channelSecrets,
  type Fault,
  faultIf,
  faultsAt,
  under,
} from '@wakil/contracts';
import { type CheckScope, plainUrlFault, secretFault } from '@wakil/http-call';
import { apiUrlOf } from '@wakil/messengers';
import { because } from '@wakil/phrases';
import { typedIn, withSecrets } from '@wakil/placeholders';

type Scope = Pick<CheckScope, 'secretHosts' | 'settings'>;

/** As a channel secret, an app secret and a generated token are. A name has words, or a separator sooner. */
const looksRandom = (text: string) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text) ||
  /^[\da-f]{32,}$/i.test(text) ||
  (text.match(/[a-z\d]{20,}/gi) ?? []).some((run) => (run.match(/\d+/g) ?? []).length > 1);

function typedCredentials(channel: Channel): Fault[] {
  const { apiUrl: url = '' } = channel;
  const number = channel.type === 'whatsapp' ? channel.phoneNumberId : '';
  return [
    ...channelSecrets(channel).flatMap(([field, name]) =>
      faultIf(looksRandom(name), field, because('channel_setup.credential_as_name')),
    ),
    ...faultIf(looksRandom(number), 'phoneNumberId', because('platform.not_a_number_id')),
    ...faultIf(
      URL.parse(url)?.password || typedIn({ url }, withSecrets).length,
      'apiUrl',
      because('channel_setup.credential_in_url'),
    ),
  ];
}

function settingFaults(channel: Channel, { secretHosts, settings }: Scope): Fault[] {
  const { apiUrl } = channel;
  const host = URL.parse(apiUrlOf(channel))?.hostname;
  const secrets = channelSecrets(channel);
  return [
    ...secrets.flatMap(([field, name], index) =>
      faultsAt(
        field,
        // Only the token is sent anywhere.
        secrets.findIndex(([, other]) => other === name) < index
          ? because('channel_setup.secret_repeated')
          : secretFault(name, secretHosts(name), field === 'token' ? host : undefined),
      ),
    ),
    ...(apiUrl ? faultsAt('apiUrl', plainUrlFault(apiUrl, settings.privateOrigins)) : []),
    ...faultIf(/[?#]/.test(apiUrl ?? ''), 'apiUrl', because('channel_setup.url_has_query')),
    ...faultIf(
      channel.type === 'whatsapp' && !/^\d+$/.test(channel.phoneNumberId),
      'phoneNumberId',
      because('platform.not_a_number_id'),
    ),
  ];
}

/** These keep a draft from being saved. They never repeat the value. */
export const channelCredentialFaults = ({ channels = [] }: Agent): Fault[] =>
  channels.flatMap((channel, index) => under(`channels[${index}]`, typedCredentials(channel)));

export const checkChannels = ({ channels = [] }: Agent, scope: Scope): Fault[] =>
  channels.flatMap((channel, index) => {
    const typed = typedCredentials(channel);
    const isRepeated = channels.findIndex(({ type }) => type === channel.type) < index;
    return under(`channels[${index}]`, [
      ...faultIf(isRepeated, 'type', because('channel_setup.type_repeated')),
      // The other faults quote a secret's name.
      ...(typed.length ? typed : settingFaults(channel, scope)),
    ]);
  });
