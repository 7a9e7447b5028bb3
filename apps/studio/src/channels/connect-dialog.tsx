import { Text } from '@mantine/core';
import { type Channel, CHANNEL_NAMES, type ChannelType } from '@wakil/contracts';
import { apiUrlOf } from '@wakil/messengers/render';
import { because } from '@wakil/phrases';
import { FreeSecretNames } from '@wakil/placeholders';
import { mintId } from '@wakil/widget';
import { useContext } from 'react';
import { refusal } from '../api/api';
import { cache } from '../api/cache';
import { readSecrets } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { partOf } from '../forms/hosts';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';
import { KeyField } from '../secrets/kind-fields';
import { storeUnder } from '../secrets/make-secret';
import { EditedTeam } from '../teams/team-fields';
import { ApiUrlField, PhoneNumberIdField, SECRET_LABELS, secretNameFor } from './channel-fields';

interface Typed {
  secret: string;
  token: string;
  phoneNumberId: string;
  apiUrl?: string;
}

interface Props {
  agentId: string;
  type: ChannelType;
  /** `verifyToken` is the value that has been made for WhatsApp, which cannot be read again. */
  onConnected: (channel: Channel, verifyToken?: string) => void;
  onClose: () => void;
}

/** Gives the API's host. Nothing is stored until all is in order, so that a second try leaves no secret behind. */
function requireComplete(type: ChannelType, typed: Typed): string {
  for (const field of ['secret', 'token'] as const)
    if (!typed[field].trim()) throw refusal(field, phrases.channels.pasteIt);
  if (type === 'whatsapp' && !/^\d+$/.test(typed.phoneNumberId.trim()))
    throw refusal('phoneNumberId', wordCause(because('platform.not_a_number_id')));
  const host = partOf(apiUrlOf({ type, apiUrl: typed.apiUrl }), 'hostname');
  if (!host) throw refusal('apiUrl', wordCause(because('url.not_https')));
  return host;
}

/** Stores a platform's credentials as secrets, and gives the channel that names them. */
export function ConnectDialog({ agentId, type, onConnected, onClose }: Props) {
  const form = useForm<Typed>({ secret: '', token: '', phoneNumberId: '' });
  const team = useContext(EditedTeam);

  async function connect(typed: Typed) {
    const hosts = [requireComplete(type, typed)];
    const names = new FreeSecretNames((await readSecrets()).map(({ name }) => name));
    const store = (purpose: string, value: string) =>
      storeUnder(() => names.claim(secretNameFor(agentId, type, purpose)), {
        value: value.trim(),
        hosts,
        team,
      });
    const shared = {
      secret: await store('secret', typed.secret),
      token: await store('token', typed.token),
      ...(typed.apiUrl && { apiUrl: typed.apiUrl.trim() }),
    };
    if (type === 'line') onConnected({ type, ...shared });
    else {
      const value = mintId();
      const verifyToken = await store('verify', value);
      onConnected({ type, ...shared, verifyToken, phoneNumberId: typed.phoneNumberId.trim() }, value);
    }
    void cache.invalidateQueries({ queryKey: ['secrets'] });
    onClose();
  }

  return (
    <FormDialog
      title={phrases.channels.connectTo(CHANNEL_NAMES[type])}
      form={form}
      submit={phrases.channels.connect}
      onSubmit={() => form.submit(connect)}
      onClose={onClose}
    >
      <Text c="dimmed">{type === 'line' ? phrases.channels.findAtLine : phrases.channels.findAtMeta}</Text>
      <KeyField required label={SECRET_LABELS[type]} field={form.at('secret')} />
      <KeyField required label={phrases.channels.token} field={form.at('token')} />
      {type === 'whatsapp' && <PhoneNumberIdField field={form.at('phoneNumberId')} />}
      <ApiUrlField type={type} field={form.at('apiUrl')} />
    </FormDialog>
  );
}
