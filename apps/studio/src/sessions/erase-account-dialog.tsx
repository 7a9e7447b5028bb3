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

interface Visitor {
  agentId: string;
  /** What their name is: a login's, the subject of the site's JWT, or their id in a messenger. */
  knownBy: 'account' | 'subject' | ChannelType;
  account: string;
}

const KNOWN_BY = { account: phrases.sessions.byLogin, subject: phrases.sessions.bySubject, ...CHANNEL_NAMES };

const NAME_LABELS: Record<Visitor['knownBy'], string> = {
  account: phrases.conversations.account,
  subject: phrases.conversations.account,
  line: phrases.sessions.lineUserId,
  whatsapp: phrases.sessions.whatsAppNumber,
};

function erasureOf({ agentId, knownBy, account }: Visitor) {
  if (knownBy === 'subject') return { agentId, subject: account.trim() };
  return { agentId, account: account.trim(), channel: knownBy === 'account' ? undefined : knownBy };
}

/** Erases what one visitor has done with an agent, in all of their sessions. */
export function EraseAccountDialog({
  agentId = '',
  account,
  onClose,
}: {
  agentId?: string;
  account: string;
  onClose: () => void;
}) {
  const form = useForm<Visitor>({ agentId, knownBy: 'account', account });
  async function erase(visitor: Visitor) {
    const { sessionIds } = await unwrap(api.POST('/v1/sessions/erasures', { body: erasureOf(visitor) }));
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
      <ChoiceField required label={phrases.sessions.knownBy} options={KNOWN_BY} field={form.at('knownBy')} />
      <TextField required code label={NAME_LABELS[form.value.knownBy]} field={form.at('account')} />
      <Text c="dimmed">{phrases.sessions.eraseAccountWarning}</Text>
    </FormDialog>
  );
}
