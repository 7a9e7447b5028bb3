import { Badge, Button, Group, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { unwrap } from '@wakil/client';
import { type Action, ACTION_ID, sessionActionIds } from '@wakil/contracts';
import { Import, Pause, Play, Trash2, Zap } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { ask, IconButton, NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Empty } from '../controls/states';
import { useDraft } from '../draft/use-draft';
import { append, itemsOf } from '../forms/field';
import { FormDialog } from '../forms/form-frame';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { blankAction, targetOf } from './action-kinds';
import { useAsksFirst } from './use-asks-first';

const NEW_ACTION = phrases.actions.newAction;
const STOP = phrases.actions.stop;
const PURPOSES = {
  http: phrases.actions.httpHint,
  page: phrases.actions.pageHint,
  knowledge: phrases.actions.knowledgeHint,
};

function ActionDialog({ onClose }: { onClose: () => void }) {
  const actions = useDraft().agent.at('actions');
  const form = useForm({ type: 'http' as Action['type'], name: '', id: '' });
  const navigate = useNavigate();
  const add = () =>
    form.submit(async ({ type, name, id }) => {
      requireNewId(id, actions.value?.map((action) => action.id) ?? [], { format: ACTION_ID });
      append(actions, blankAction(type, id, name || id));
      await navigate(id);
    });
  return (
    <FormDialog title={NEW_ACTION} form={form} submit={phrases.general.add} onSubmit={add} onClose={onClose}>
      <Radio.Group
        label={phrases.general.type}
        value={form.value.type}
        onChange={(type) => form.at('type').set(type)}
      >
        <Stack gap="sm" mt={4}>
          {Object.entries(PURPOSES).map(([type, purpose]) => (
            <Radio
              key={type}
              value={type}
              label={phrases.actionTypes[type as Action['type']]}
              description={purpose}
            />
          ))}
        </Stack>
      </Radio.Group>
      <NameFields name={form.at('name')} id={form.at('id')} gap="_" example={phrases.actions.nameExample} />
    </FormDialog>
  );
}

function StopButton({ action: { id: actionId, name } }: { action: Action }) {
  const { id, stored } = useDraft();
  const change = useChange((step: 'stop' | 'resume') =>
    unwrap(api.POST(`/v1/agents/{id}/actions/{actionId}/${step}`, { params: { path: { id, actionId } } })),
  );
  if (stored.stoppedActions.includes(actionId))
    return (
      <IconButton
        icon={Play}
        label={`${phrases.actions.resume}: ${name}`}
        onClick={() => change.mutate('resume')}
      />
    );
  const text = phrases.actions.stopWarning;
  return (
    <IconButton
      icon={Pause}
      label={`${STOP}: ${name}`}
      onClick={() => ask({ title: name, text, yes: STOP, onYes: () => change.mutate('stop') })}
    />
  );
}

export function ActionsTab() {
  const { agent, stored } = useDraft();
  const [isAdding, adding] = useDisclosure();
  const actions = itemsOf(agent.at('actions'));
  const asksFirst = useAsksFirst();
  const ofSession = sessionActionIds(agent.value);
  const buttons = (
    <Group gap="xs">
      <Button variant="default" component={Link} to="../import" leftSection={<Import />}>
        {phrases.actions.import}
      </Button>
      <NewButton variant="light" onClick={adding.open}>
        {NEW_ACTION}
      </NewButton>
    </Group>
  );
  const about = phrases.actions.intro;
  function askToRemove({ id, name }: Action, onYes: () => void) {
    const usersOf = (reads: (action: Action) => boolean) =>
      agent.value.actions
        ?.filter(reads)
        .map((action) => action.name)
        .join(', ');
    const lookups = usersOf(({ lookups = {} }) => Object.values(lookups).some(({ action }) => action === id));
    const statuses = usersOf(({ settle }) => settle?.action === id);
    const warnings = [
      lookups && phrases.actions.isLookupOf(lookups),
      statuses && phrases.actions.isStatusActionOf(statuses),
      phrases.actions.deleteWarning,
    ];
    ask({
      title: phrases.general.deleteQuestion(name),
      text: warnings.filter(Boolean).join('\n\n'),
      yes: phrases.general.delete,
      onYes,
    });
  }
  return (
    <Stack>
      {actions.length > 0 && (
        <Group justify="space-between">
          <Text c="dimmed">{about}</Text>
          {buttons}
        </Group>
      )}
      <List
        items={actions}
        empty={
          <Empty icon={Zap} title={phrases.actions.empty} text={phrases.actions.emptyHint}>
            {buttons}
          </Empty>
        }
        columns={[
          [
            phrases.general.name,
            ({ value }) => <NameCell to={value.id} name={value.name || value.id} note={value.id} />,
          ],
          [
            phrases.general.type,
            ({ value }) => <NameCell name={phrases.actionTypes[value.type]} note={targetOf(value)} />,
          ],
          [
            phrases.actions.notes,
            ({ value, faults }) => (
              <Group gap={6}>
                {faults.length > 0 && <Badge color="red">{phrases.actions.needsFixing}</Badge>}
                {stored.stoppedActions.includes(value.id) && (
                  <Badge color="yellow">{phrases.actions.stopped}</Badge>
                )}
                {value.private && <Badge>{phrases.general.private}</Badge>}
                {ofSession.includes(value.id) ? (
                  <Badge color="gray">{phrases.general.session}</Badge>
                ) : (
                  asksFirst(value) && <Badge color="gray">{phrases.actions.asksFirst}</Badge>
                )}
              </Group>
            ),
          ],
          [
            '',
            ({ value, remove }) => (
              <>
                {stored.publishedVersion && <StopButton action={value} />}
                <IconButton
                  icon={Trash2}
                  label={`${phrases.general.delete}: ${value.name}`}
                  onClick={() => askToRemove(value, remove)}
                />
              </>
            ),
          ],
        ]}
      />
      {isAdding && <ActionDialog onClose={adding.close} />}
    </Stack>
  );
}
