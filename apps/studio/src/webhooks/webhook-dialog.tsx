import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { useState } from 'react';
import { api } from '../api/api';
import { cache } from '../api/cache';
import { useAgentNames } from '../api/lists';
import { ShownOnce } from '../controls/shown-once';
import { FormDialog } from '../forms/form-frame';
import { FlagField, ListField, TextField } from '../forms/inputs';
import { requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';

export const useWebhooks = () =>
  useQuery({ queryKey: ['webhooks'], queryFn: () => unwrap(api.GET('/v1/webhooks')), refetchInterval: 5000 });

type Edited = Schemas['NewWebhook'] & { id: string; revision: string };

const BLANK: Edited = { id: '', revision: 'none', url: '', types: [] };

/** Makes a webhook and shows its secret, or changes the one that is given. */
export function WebhookDialog({ webhook, onClose }: { webhook?: Edited; onClose: () => void }) {
  const form = useForm(webhook ?? BLANK);
  const eventTypes = useWebhooks().data?.eventTypes ?? [];
  const agentNames = useAgentNames().data ?? {};
  const [secret, setSecret] = useState<string>();
  const save = () =>
    form.submit(async ({ id, revision, url, types, agents, previews }) => {
      requireNewId(id, []);
      const params = { path: { id }, query: { ifRevision: revision } };
      const saved = await unwrap(
        api.PUT('/v1/webhooks/{id}', { params, body: { url, types, agents, previews } }),
      );
      await cache.invalidateQueries();
      if (saved.secret) setSecret(saved.secret);
      else onClose();
    });
  if (secret)
    return (
      <ShownOnce title={form.value.id} advice={phrases.webhooks.copyNow} value={secret} onClose={onClose} />
    );
  return (
    <FormDialog
      title={webhook?.id ?? phrases.webhooks.newWebhook}
      form={form}
      submit={phrases.general.save}
      onSubmit={save}
      onClose={onClose}
    >
      {!webhook && (
        <TextField
          required
          code
          data-autofocus
          label={phrases.general.id}
          placeholder="help-desk"
          field={form.at('id')}
        />
      )}
      <TextField required code label="URL" placeholder="https://desk.example/wakil" field={form.at('url')} />
      <ListField
        required
        label={phrases.webhooks.events}
        description={phrases.webhooks.eventsHint}
        options={eventTypes}
        field={form.at('types')}
      />
      <ListField
        label={phrases.keys.limitToAgents}
        placeholder={phrases.general.all}
        options={agentNames}
        field={form.at('agents')}
      />
      <FlagField label={phrases.webhooks.includePreviews} field={form.at('previews')} />
    </FormDialog>
  );
}
