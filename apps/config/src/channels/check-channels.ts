import {
  type Agent,
  type Channel,
  channelSecrets,
  type Fault,
  faultIf,
  faultsAt,
  under,
} from '@wakil/contracts';
import { typedInChannel } from '@wakil/drafts';
import { type CheckScope, plainUrlFault, secretFault } from '@wakil/http-call';
import { apiUrlOf } from '@wakil/messengers';
import { because } from '@wakil/phrases';

type Scope = Pick<CheckScope, 'secretHosts' | 'settings'>;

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

export const checkChannels = ({ channels = [] }: Agent, scope: Scope): Fault[] =>
  channels.flatMap((channel, index) => {
    const typed = typedInChannel(channel);
    const isRepeated = channels.findIndex(({ type }) => type === channel.type) < index;
    return under(`channels[${index}]`, [
      ...faultIf(isRepeated, 'type', because('channel_setup.type_repeated')),
      // The other faults quote a secret's name.
      ...(typed.length ? typed : settingFaults(channel, scope)),
    ]);
  });
