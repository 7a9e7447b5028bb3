import { Button, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type Channel, CHANNEL_NAMES, CHANNEL_TYPES, type ChannelType } from '@wakil/contracts';
import { useState } from 'react';
import { ask } from '../controls/buttons';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import { append, itemsOf } from '../forms/field';
import { phrases } from '../language/language';
import { ChannelSetting } from './channel-setting';
import { ChannelWarnings } from './channel-warnings';
import { ChannelWebhook } from './channel-webhook';
import { ConnectDialog } from './connect-dialog';

function ChannelSection({ type }: { type: ChannelType }) {
  const { id, agent } = useDraft();
  const [isConnecting, connecting] = useDisclosure();
  const [made, setMade] = useState<{ name: string; value?: string }>();
  const name = CHANNEL_NAMES[type];
  // The last, so that one which a file has given twice shows its fault.
  const channel = itemsOf(agent.at('channels')).findLast(({ value }) => value.type === type);
  const namesMade = channel?.value.type === 'whatsapp' && channel.value.verifyToken === made?.name;

  function add(connected: Channel, value?: string) {
    append(agent.at('channels'), connected);
    if (connected.type === 'whatsapp') setMade({ name: connected.verifyToken, value });
  }
  const askToRemove = (onYes: () => void) =>
    ask({
      title: phrases.channels.removeQuestion(name),
      text: phrases.channels.removeWarning,
      yes: phrases.general.remove,
      onYes,
    });

  return (
    <Section
      title={name}
      about={phrases.channels.intro(name)}
      control={
        <Button variant="default" onClick={channel ? () => askToRemove(channel.remove) : connecting.open}>
          {channel ? phrases.general.remove : phrases.channels.connect}
        </Button>
      }
    >
      {channel && (
        <>
          <ChannelSetting agentId={id} channel={channel} />
          <ChannelWebhook agentId={id} type={type} verifyToken={namesMade ? made.value : undefined} />
        </>
      )}
      {isConnecting && (
        <ConnectDialog agentId={id} type={type} onConnected={add} onClose={connecting.close} />
      )}
    </Section>
  );
}

export const ChannelsTab = () => (
  <Stack className="narrow">
    <ChannelWarnings draft={useDraft()} />
    {CHANNEL_TYPES.map((type) => (
      <ChannelSection key={type} type={type} />
    ))}
  </Stack>
);
