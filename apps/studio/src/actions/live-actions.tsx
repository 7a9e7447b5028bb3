// The published side of the list of actions.
import { Badge, Button, Group, Stack, Text, Title } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { type Action, findAction } from '@wakil/contracts';
import { isSameAgent } from '@wakil/drafts';
import { Pause, Play } from 'lucide-react';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { ask, IconButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { targetOf } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { append } from '../forms/field';
import { phrases } from '../language/language';

const STOP = phrases.actions.stop;

/** Only for an action that is live, or is still stopped from when it was. */
export function StopButton({ action: { id: actionId, name } }: { action: Action }) {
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
  if (!stored.live?.actions?.some((live) => live.id === actionId)) return null;
  const text = phrases.actions.stopWarning;
  return (
    <IconButton
      icon={Pause}
      label={`${STOP}: ${name}`}
      onClick={() => ask({ title: name, text, yes: STOP, onYes: () => change.mutate('stop') })}
    />
  );
}

/** How an action stands to the version that is live. */
export function LiveBadges({ action }: { action: Action }) {
  const { live, stoppedActions } = useDraft().stored;
  if (!live) return null;
  const published = findAction(live, action.id);
  const alone = (one: Action) => ({ name: '', actions: [one] });
  return (
    <>
      {stoppedActions.includes(action.id) && <Badge color="yellow">{phrases.actions.stopped}</Badge>}
      {!published && <Badge color="yellow">{phrases.actions.notLive}</Badge>}
      {published && !isSameAgent(alone(published), alone(action)) && (
        <Badge color="yellow">{phrases.actions.differsFromLive}</Badge>
      )}
    </>
  );
}

/** They run until the draft is published, so they can still be stopped. */
export function ActionsOnlyLive() {
  const { agent, stored } = useDraft();
  const drafted = new Set(agent.value.actions?.map(({ id }) => id));
  const actions = stored.live?.actions?.filter(({ id }) => !drafted.has(id)) ?? [];
  if (!actions.length) return null;
  return (
    <Stack component="section" aria-label={phrases.actions.onlyLive} gap="xs" mt="md">
      <Title order={2}>{phrases.actions.onlyLive}</Title>
      <Text c="dimmed">{phrases.actions.onlyLiveHint}</Text>
      <List
        items={actions}
        empty={null}
        columns={[
          [phrases.general.name, ({ id, name }) => <NameCell name={name} note={id} />],
          [
            phrases.general.type,
            (action) => <NameCell name={phrases.actionTypes[action.type]} note={targetOf(action)} />,
          ],
          [phrases.actions.notes, (action) => <LiveBadges action={action} />],
          [
            '',
            (action) => (
              <Group gap="xs" wrap="nowrap" justify="end">
                <StopButton action={action} />
                <Button size="xs" variant="default" onClick={() => append(agent.at('actions'), action)}>
                  {phrases.versions.copyIntoDraft}
                </Button>
              </Group>
            ),
          ],
        ]}
      />
    </Stack>
  );
}
