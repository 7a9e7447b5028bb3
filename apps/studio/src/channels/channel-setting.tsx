import { Input } from '@mantine/core';
import type { Channel, WhatsAppChannel, WhatsAppTemplate } from '@wakil/contracts';
import { apiUrlOf } from '@wakil/messengers/render';
import type { Field, Leaf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { phrases } from '../language/language';
import { SecretField } from '../secrets/secret-field';
import { ApiUrlField, PhoneNumberIdField, SECRET_LABELS, secretNameFor } from './channel-fields';

/** A template whose fields are both empty is left out. */
function templatePart(
  template: Field<WhatsAppTemplate | undefined>,
  key: keyof WhatsAppTemplate,
): Leaf<string> {
  return {
    ...template.at(key),
    set(value = '') {
      const next = { name: '', language: '', ...template.value, [key]: value };
      template.set(next.name || next.language ? next : undefined);
    },
  };
}

export function ChannelSetting({ agentId, channel }: { agentId: string; channel: Field<Channel> }) {
  const { type } = channel.value;
  const whatsApp = type === 'whatsapp' ? (channel as Field<WhatsAppChannel>) : undefined;
  const secretFor = (purpose: string) => ({
    required: true,
    url: apiUrlOf(channel.value),
    name: secretNameFor(agentId, type, purpose),
  });
  return (
    <>
      {channel.at('type').error && <Input.Error>{channel.at('type').error}</Input.Error>}
      <div className="pair">
        <SecretField {...secretFor('secret')} label={SECRET_LABELS[type]} field={channel.at('secret')} />
        <SecretField {...secretFor('token')} label={phrases.channels.token} field={channel.at('token')} />
      </div>
      {whatsApp && (
        <>
          <div className="pair">
            <SecretField
              {...secretFor('verify')}
              label={phrases.channels.verifyToken}
              field={whatsApp.at('verifyToken')}
            />
            <PhoneNumberIdField field={whatsApp.at('phoneNumberId')} />
          </div>
          <div className="pair">
            <TextField
              code
              label={phrases.channels.template}
              description={phrases.channels.templateHint}
              field={templatePart(whatsApp.at('template'), 'name')}
            />
            <TextField
              code
              label={phrases.channels.templateLanguage}
              placeholder="en_US"
              field={templatePart(whatsApp.at('template'), 'language')}
            />
          </div>
        </>
      )}
      <ApiUrlField type={type} field={channel.at('apiUrl')} />
    </>
  );
}
