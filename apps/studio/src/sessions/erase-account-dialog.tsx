import { Text } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { CHANNEL_NAMES, type ChannelType } from '@wakil/contracts';
import { api, refusal } from '../api/api';
import { announce, cache } from '../api/cache';
import { useAgentNames } from '../api/lists';
import { FormDialog } from '../forms/form-frame';
import { ChoiceField, TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';

interface Account {
  agentId: string;
  channel: ChannelType;
  account: string;
}

/** Erases every session that one user of LINE or WhatsApp has had with an agent. */
export function EraseAccountDialog({ agentId = '', onClose }: { agentId?: string; onClose: () => void }) {
  const form = useForm<Account>({ agentId, channel: 'line', account: '' });
  async function erase(typed: Account) {
    const body = { ...typed, account: typed.account.trim() };
    const { sessionIds } = await unwrap(api.POST('/v1/sessions/erasures', { body }));
    if (!sessionIds.length) throw refusal('account', phrases.sessions.nobodyErased);
    onClose();
    announce(phrases.sessions.erased);
    await cache.invalidateQueries();
  }
  return (
    <FormDialog
      title={phrases.sessions.eraseAccount}
      form={form}
      submit={phrases.sessions.erase}
      onSubmit={() => form.submit(erase)}
      onClose={onClose}
    >
      <ChoiceField
        required
        label={phrases.general.agent}
        options={useAgentNames().data ?? {}}
        field={form.at('agentId')}
      />
      <ChoiceField
        required
        label={phrases.channels.channel}
        options={CHANNEL_NAMES}
        field={form.at('channel')}
      />
      <TextField
        required
        code
        label={form.value.channel === 'line' ? phrases.sessions.lineUserId : phrases.sessions.whatsAppNumber}
        field={form.at('account')}
      />
      <Text c="dimmed">{phrases.sessions.eraseAccountWarning}</Text>
    </FormDialog>
  );
}
