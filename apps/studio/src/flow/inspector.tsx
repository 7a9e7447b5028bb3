import { Button, Divider, Group, Stack, Text, TextInput, Title } from '@mantine/core';
import { type Agent, type Flow, ID } from '@wakil/contracts';
import { edgesOf, knowledgeAt, link, renameNode } from '@wakil/flow';
import type { FlowNode } from '@wakil/nodes';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ask, IconButton } from '../controls/buttons';
import { Notice } from '../controls/notice';
import { useDraft } from '../draft/use-draft';
import { type Field, itemsOf, textOf } from '../forms/field';
import { ChoiceField, CODE } from '../forms/inputs';
import { OwnError } from '../forms/own-error';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';
import { deleteNode } from './delete-node';
import { variablesAt } from './flow-variables';
import { TypeIcon } from './node-card';
import { exitsOf, TYPE_PHRASES } from './node-display';
import { NodeFields } from './node-fields';

/** Renames when the field is left, since each half-typed id would rewrite the flow. */
function IdField({ id, flow, onRename }: { id: Field<string>; flow: Flow; onRename: (to: string) => void }) {
  const [typed, setTyped] = useState(id.value);
  const isTaken = typed !== id.value && flow.nodes.some((node) => node.id === typed);
  const fault = isTaken ? phrases.forms.alreadyInUse : !ID.pattern.test(typed) && wordCause(ID.reason);
  function rename() {
    if (!fault && typed !== id.value) onRename(typed);
  }
  return (
    <TextInput
      {...CODE}
      label={phrases.general.id}
      data-path={id.path}
      value={typed}
      error={fault || id.error}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={rename}
      onKeyDown={({ key }) => key === 'Enter' && rename()}
    />
  );
}

interface InspectorProps {
  agent: Field<Agent>;
  selected?: string;
  onSelect: (id: string | null) => void;
}

export function Inspector({ agent, selected, onSelect }: InspectorProps) {
  const { samples, mocks } = useDraft();
  const resultOf = (actionId: string) =>
    mocks.value.mocks?.find(({ action }) => action === actionId)?.result ?? samples.value[actionId]?.result;
  const field = agent.at('flow');
  const flow = field.value as Flow;
  const node = itemsOf<FlowNode>(field.at('nodes')).find(({ value }) => value.id === selected);
  const ids = flow.nodes.map(({ id }) => id);
  if (!node)
    return (
      <Stack p="md">
        <ChoiceField required label={phrases.flow.startsAt} options={ids} field={field.at('start')} />
        <OwnError field={field} />
        <Text c="dimmed">{phrases.flow.selectNodeHint}</Text>
        <Button
          variant="default"
          w="fit-content"
          leftSection={<Trash2 />}
          onClick={() => askToDrop(() => field.set(undefined))}
        >
          {DROP}
        </Button>
      </Stack>
    );

  const { id, type } = node.value;
  const exits = exitsOf(node.value);
  function rename(to: string) {
    field.set(renameNode(flow, id, to));
    onSelect(to);
  }
  return (
    <Stack key={id} p="md" gap="sm">
      <Group gap="xs">
        <TypeIcon type={type} />
        <Title order={2} flex={1}>
          {TYPE_PHRASES[type].name}
        </Title>
        <IconButton
          icon={Trash2}
          label={phrases.flow.deleteNode}
          onClick={() => deleteNode(field, flow, id)}
        />
      </Group>
      <OwnError field={node} />
      <OwnError field={node.at('type')} />
      {!knowledgeAt(flow).has(id) && <Notice>{phrases.flow.unreachedHint}</Notice>}
      <IdField id={node.at('id')} flow={flow} onRename={rename} />
      <NodeFields node={node} agent={agent.value} variables={variablesAt(id, agent.value, resultOf)} />
      {exits.length > 0 && <Divider labelPosition="left" label={phrases.flow.whereItLeads} />}
      {exits.map(({ path, name, ifUnset }) => (
        <ChoiceField
          key={path}
          label={name}
          placeholder={ifUnset}
          options={ids}
          field={{
            value: edgesOf(node.value).find((edge) => edge.path === path)?.to,
            path: `${node.path}.${path}`,
            error: textOf(node.faults.filter((fault) => fault.path === `${node.path}.${path}`)),
            set: (to?: string) => node.set(link(node.value, path, to)),
          }}
        />
      ))}
    </Stack>
  );
}

const DROP = phrases.flow.deleteFlow;

const askToDrop = (onYes: () => void) =>
  ask({
    title: DROP,
    text: phrases.flow.deleteWarning,
    yes: phrases.general.delete,
    onYes,
  });
