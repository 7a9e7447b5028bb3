import { type Agent, type Channel, channelSecrets, type Fault, faultIf, under } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { typedIn, withSecrets } from '@wakil/placeholders';

/** As a channel secret, an app secret and a generated token are. A name has words, or a separator sooner. */
const looksRandom = (text: string) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text) ||
  /^[\da-f]{32,}$/i.test(text) ||
  (text.match(/[a-z\d]{20,}/gi) ?? []).some((run) => (run.match(/\d+/g) ?? []).length > 1);

export function typedInChannel(channel: Channel): Fault[] {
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

/** These keep a draft from being saved. They never repeat the value. */
export const channelCredentialFaults = ({ channels = [] }: Agent): Fault[] =>
  channels.flatMap((channel, index) => under(`channels[${index}]`, typedInChannel(channel)));
