import { Badge, Button, Group, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type Action, ACTION_ID, sessionActionIds } from '@wakil/contracts';
import { Import, Trash2, Zap } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { askToDelete, IconButton, NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Empty } from '../controls/states';
import { blankAction, targetOf } from '../draft/action-kinds';
import { usedBy } from '../draft/ask-if-used';
import { usersOfAction } from '../draft/dependents';
import { useDraft } from '../draft/use-draft';
import { append, itemsOf } from '../forms/field';
import { FormDialog } from '../forms/form-frame';
import { NameFields, requireNewId } from '../forms/name-fields';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { useAsksFirst } from '../policy/use-asks-first';
import { ActionsOnlyLive, LiveBadges, StopButton } from './live-actions';

const NEW_ACTION = phrases.actions.newAction;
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
      <NameFields
        name={form.at('name')}
        id={form.at('id')}
        kind="action"
        example={phrases.actions.nameExample}
      />
    </FormDialog>
  );
}

export function ActionsTab() {
  const { agent } = useDraft();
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
  function askToRemove(action: Action, onYes: () => void) {
    const warnings = [usedBy(usersOfAction(agent.value, action), agent.value), phrases.actions.deleteWarning];
    askToDelete(action.name, warnings.filter(Boolean).join('\n\n'), onYes);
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
                <LiveBadges action={value} />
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
                <StopButton action={value} />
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
      <ActionsOnlyLive />
      {isAdding && <ActionDialog onClose={adding.close} />}
    </Stack>
  );
}
