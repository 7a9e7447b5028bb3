import { Divider, Input, Stack } from '@mantine/core';
import type {
  ActionNode,
  Agent,
  AnswerNode,
  AssistantNode,
  ConditionNode,
  FlowNode,
  MessageNode,
  NodeType,
  QuestionNode,
  SearchNode,
} from '@wakil/contracts';
import { sessionActionIds } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import type { ReactNode } from 'react';
import { argsOf } from '../actions/action-kinds';
import { ComparisonField } from '../calls/condition-list';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, ListField, NumberField, TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { type Placeholders, TemplateField } from '../forms/template-field';
import { readLoosely, showLoosely, useTyped } from '../forms/use-typed';
import { SearchFields } from '../knowledge/search-fields';
import { phrases } from '../language/language';
import { AddButton } from '../shell/buttons';

export interface FieldsProps<Node> {
  node: Field<Node>;
  agent: Agent;
  variables: Placeholders;
}

const INPUT = phrases.nodeFields.whatItRespondsTo;

/** The actions that a flow may run, by id. */
export const runnableIn = (agent: Agent): Record<string, string> =>
  Object.fromEntries(
    (agent.actions ?? [])
      .filter(({ id }) => !sessionActionIds(agent).includes(id))
      .map(({ id, name }) => [id, name]),
  );

const idsOf = ({ flow }: Agent, ...types: NodeType[]) =>
  (flow?.nodes ?? []).filter(({ type }) => types.includes(type)).map(({ id }) => id);

const SaidText = ({ node, variables }: FieldsProps<QuestionNode>) => (
  <TemplateField rows={3} label={phrases.general.text} placeholders={variables} field={node.at('text')} />
);

const MessageFields = ({ node, agent, variables }: FieldsProps<MessageNode>) => (
  <>
    <TemplateField
      required
      rows={3}
      label={phrases.general.text}
      placeholders={variables}
      field={node.at('text')}
    />
    <ListField
      label={phrases.nodeFields.showReferencesFrom}
      placeholder={phrases.general.none}
      options={idsOf(agent, 'search', 'action')}
      field={node.at('from')}
    />
  </>
);

const QuestionFields = (props: FieldsProps<QuestionNode>) => (
  <>
    <SaidText {...props} />
    <Stack gap="xs">
      {itemsOf(props.node.at('choices')).map((choice, index) => (
        <Row key={index} onRemove={choice.remove}>
          <TextField required flex={1} aria-label={phrases.general.choice} field={choice.at('label')} />
        </Row>
      ))}
      <AddButton onClick={() => append(props.node.at('choices'), { label: '' })}>
        {phrases.nodeFields.addChoice}
      </AddButton>
    </Stack>
  </>
);

function ArgField({
  field,
  isText,
  ...input
}: {
  field: Field<Json | undefined>;
  isText: boolean;
  label: string;
  description?: string;
  placeholders: Placeholders;
}) {
  const [value, set] = useTyped<Json, string | undefined>(
    field,
    (json) => (json === undefined || typeof json === 'string' ? json : showLoosely(json)),
    (text) => (text === undefined || isText ? text : readLoosely(text)),
  );
  return <TemplateField code {...input} field={{ value, set, error: field.error }} />;
}

function ActionFields({ node, agent, variables }: FieldsProps<ActionNode>) {
  const action = agent.actions?.find(({ id }) => id === node.value.action);
  const declared = action ? argsOf(action, agent) : [];
  const args = node.at('args');
  function choose(id = '') {
    node.at('action').set(id);
    if (id !== node.value.action) args.set(undefined);
  }
  return (
    <>
      <ChoiceField
        required
        label={phrases.general.action}
        options={runnableIn(agent)}
        field={{ ...node.at('action'), set: choose }}
      />
      {declared.length > 0 && <Divider labelPosition="left" label={phrases.general.arguments} />}
      {[...new Set([...declared.map(({ name }) => name), ...Object.keys(args.value ?? {})])].map((name) => {
        const arg = declared.find((one) => one.name === name);
        return (
          <ArgField
            key={name}
            label={name}
            description={arg?.description}
            isText={arg?.type === 'string'}
            placeholders={variables}
            field={args.at(name)}
          />
        );
      })}
      {args.ownError && <Input.Error>{args.ownError}</Input.Error>}
    </>
  );
}

const SearchNodeFields = ({ node, variables }: FieldsProps<SearchNode>) => (
  <>
    <TemplateField required label={phrases.general.query} placeholders={variables} field={node.at('query')} />
    <SearchFields sources={node.at('sources')} topK={node.at('topK')} minScore={node.at('minScore')} />
  </>
);

const AnswerFields = ({ node, agent, variables }: FieldsProps<AnswerNode>) => (
  <>
    <TemplateField required label={INPUT} placeholders={variables} field={node.at('input')} />
    <ListField
      required
      label={phrases.nodeFields.answersFrom}
      options={idsOf(agent, 'search')}
      field={node.at('from')}
    />
    <TextField rows={3} label={phrases.general.instructions} field={node.at('instructions')} />
  </>
);

const AssistantFields = ({ node, agent, variables }: FieldsProps<AssistantNode>) => (
  <>
    <TemplateField required label={INPUT} placeholders={variables} field={node.at('input')} />
    <ListField
      required
      label={phrases.general.actions}
      options={runnableIn(agent)}
      field={node.at('actions')}
    />
    <TextField rows={3} label={phrases.general.instructions} field={node.at('instructions')} />
    <div className="pair">
      <NumberField label={phrases.nodeFields.maximumRuns} placeholder="4" field={node.at('maxRuns')} />
      <NumberField label={phrases.nodeFields.turnsRemembered} placeholder="0" field={node.at('history')} />
    </div>
  </>
);

const ConditionFields = ({ node, variables }: FieldsProps<ConditionNode>) => (
  <>
    <TemplateField
      required
      code
      label={phrases.general.value}
      placeholders={variables}
      field={node.at('value')}
    />
    <ComparisonField field={node.at('test')} />
    {node.at('test').ownError && <Input.Error>{node.at('test').ownError}</Input.Error>}
  </>
);

/** Each is given only nodes of its own type. */
export const NODE_FIELDS = {
  message: MessageFields,
  question: QuestionFields,
  action: ActionFields,
  search: SearchNodeFields,
  answer: AnswerFields,
  assistant: AssistantFields,
  condition: ConditionFields,
  login: SaidText,
  handoff: SaidText,
  end: SaidText,
  logout: () => null,
} satisfies Record<NodeType, unknown> as Record<NodeType, (props: FieldsProps<FlowNode>) => ReactNode>;
