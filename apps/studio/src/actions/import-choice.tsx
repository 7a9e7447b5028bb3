import { Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { ACTION_ID, type HttpAction } from '@wakil/contracts';
import { secretsNamed } from '@wakil/placeholders';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../api/api';
import { cache } from '../api/cache';
import { useSecrets } from '../api/lists';
import { Section } from '../controls/page';
import { targetOf } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { append } from '../forms/field';
import { FormErrors } from '../forms/form-frame';
import { partOf } from '../forms/hosts';
import { newIdFault } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';
import { SecretDialog, type SecretStart } from '../secrets/secret-dialog';

const FEW = 10;
const MOST_SHOWN = 200;

const operationName = (operation: string) =>
  operation
    .replace(/^command (\d+)$/, (_, place: string) => phrases.importing.command(place))
    .replace(/^security scheme /, '');

const Remarks = ({ title, remarks }: { title: string; remarks: Schemas['ImportRemark'][] }) =>
  remarks.length > 0 && (
    <details>
      <Text component="summary">
        {title} ({remarks.length})
      </Text>
      {remarks.map(({ operation, cause }, index) => (
        <Text key={index} size="xs" mt={6} className="wraps">
          <b>{operationName(operation)}</b> {wordCause(cause)}
        </Text>
      ))}
    </details>
  );

export function ImportChoice({ imported }: { imported: Schemas['Imported'] }) {
  const { agent } = useDraft();
  const navigate = useNavigate();
  const stored = useSecrets().data ?? [];
  const actions = imported.actions as HttpAction[];
  const taken = new Set(agent.value.actions?.map(({ id }) => id));
  const [ids, setIds] = useState(
    actions.length > FEW ? [] : actions.map(({ id }) => id).filter((id) => !taken.has(id)),
  );
  const [newIds, setNewIds] = useState(new Map<string, string>());
  const [filter, setFilter] = useState('');
  const [storing, setStoring] = useState<SecretStart>();

  const matching = actions.filter((action) =>
    `${action.name} ${targetOf(action)}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const chosen = actions.filter(({ id }) => ids.includes(id));
  // An id cannot be changed later, and one made from a URL is seldom the one wanted.
  const idOf = ({ id }: HttpAction) => newIds.get(id) ?? id;
  const renamable = chosen.filter(({ id }) => chosen.length <= FEW || taken.has(id) || newIds.has(id));
  function faultOf(action: HttpAction) {
    const others = chosen.filter((other) => other !== action).map(idOf);
    return newIdFault(idOf(action), [...taken, ...others], ACTION_ID);
  }
  // An agent has one login, and keeps the one that it has.
  const { context } = agent.value;
  const needsLogin = chosen.some((action) => action.private) && !context?.oauth && !context?.loginAction;
  const oauth = needsLogin ? imported.oauth : undefined;
  const urls = [...chosen.map(({ request }) => request.url), oauth?.tokenUrl ?? oauth?.issuer ?? ''];
  const hosts = [...new Set(urls.flatMap((url) => partOf(url, 'hostname') ?? []))].filter(
    (host) => !agent.value.allowedHosts?.includes(host),
  );
  const named = chosen.flatMap(({ request }) => secretsNamed(request));
  const secrets = imported.secrets.filter(
    ({ name }) => named.includes(name) && !stored.some((secret) => secret.name === name),
  );
  const attempt = useForm({});

  async function storePasted() {
    for (const { name, value, hosts } of secrets.filter(({ value }) => value)) {
      const params = { path: { name }, query: { ifRevision: 'none' } };
      await unwrap(api.PUT('/v1/secrets/{name}', { params, body: { value, hosts, team: agent.value.team } }));
    }
  }

  async function add() {
    await storePasted().finally(() => cache.invalidateQueries({ queryKey: ['secrets'] }));
    append(agent.at('actions'), ...chosen.map((action) => ({ ...action, id: idOf(action) })));
    if (hosts.length) append(agent.at('allowedHosts'), ...hosts);
    if (oauth) agent.at('context').set({ ...context, oauth });
    await navigate('../actions');
  }
  return (
    <Section title={phrases.importing.found(actions.length)}>
      {actions.length > FEW && (
        <Group gap="xs">
          <TextInput
            flex={1}
            aria-label={phrases.general.search}
            placeholder={phrases.general.search}
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          <Button
            variant="default"
            onClick={() =>
              setIds([...new Set([...ids, ...matching.map(({ id }) => id).filter((id) => !taken.has(id))])])
            }
          >
            {phrases.general.all}
          </Button>
          <Button variant="default" onClick={() => setIds([])}>
            {phrases.general.none}
          </Button>
        </Group>
      )}
      <Checkbox.Group aria-label={phrases.general.actions} value={ids} onChange={setIds}>
        <Stack gap="sm" mah={420} p={3} style={{ overflowY: 'auto' }}>
          {matching.slice(0, MOST_SHOWN).map((action) => (
            <Checkbox
              key={action.id}
              value={action.id}
              label={action.name}
              description={taken.has(action.id) ? phrases.importing.idTaken : targetOf(action)}
            />
          ))}
          {matching.length > MOST_SHOWN && <Text c="dimmed">{phrases.importing.searchForRest}</Text>}
        </Stack>
      </Checkbox.Group>
      {renamable.map((action) => (
        <TextInput
          key={action.id}
          classNames={{ input: 'code' }}
          label={`${phrases.general.id}: ${action.name}`}
          value={idOf(action)}
          error={faultOf(action)}
          onChange={({ target }) => setNewIds(new Map(newIds).set(action.id, target.value.trim()))}
        />
      ))}
      <Remarks title={phrases.importing.skipped} remarks={imported.skipped} />
      <Remarks title={phrases.importing.partsLeftOut} remarks={imported.notes} />
      {secrets.map(({ name, hosts, holds, kind, value }) => (
        <Group key={name} justify="space-between" wrap="nowrap">
          <Text>
            <b className="code">{name}</b> {wordCause(holds)}
          </Text>
          {value ? (
            <Text c="dimmed" flex="none">
              {phrases.importing.storedOnAdding}
            </Text>
          ) : (
            <Button size="xs" flex="none" variant="default" onClick={() => setStoring({ name, hosts, kind })}>
              {phrases.importing.storeSecret}
            </Button>
          )}
        </Group>
      ))}
      <FormErrors form={attempt} />
      <Group>
        <Button
          disabled={!chosen.length || renamable.some(faultOf)}
          loading={attempt.isBusy}
          onClick={() => void attempt.submit(add)}
        >
          {phrases.importing.addToDraft(chosen.length)}
        </Button>
        {hosts.length > 0 && (
          <Text c="dimmed">
            {phrases.importing.alsoAllows}: {hosts.join(', ')}
          </Text>
        )}
      </Group>
      {storing && <SecretDialog {...storing} onClose={() => setStoring(undefined)} />}
    </Section>
  );
}
