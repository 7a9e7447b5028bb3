// A node's form. Each input follows from the kind of its field, so no node type has a form of its own.
import { Input, Stack } from '@mantine/core';
import { type Agent, type Comparison, sessionActionIds } from '@wakil/contracts';
import { actionCallOf, fieldsOfKind, nodesWithOutput } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import { type Field as Declared, type FieldKind, type Fields, type FlowNode, typeOf } from '@wakil/nodes';
import { ComparisonField } from '../calls/condition-list';
import { AddButton } from '../controls/buttons';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, ListField, NumberField, TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { type Placeholders, TemplateField } from '../forms/template-field';
import { SourcesField } from '../knowledge/search-fields';
import { phrases } from '../language/language';
import { ArgumentFields } from './argument-fields';
import { blankValues } from './blank-values';
import { labelOf } from './node-display';

/** The form's inputs come in this order. Branches are edited below it. */
const ORDER: Record<Exclude<FieldKind, 'branch'>, number> = {
  template: 1,
  plain: 1,
  action: 2,
  tools: 2,
  sources: 2,
  nodes: 2,
  arguments: 3,
  list: 3,
  comparison: 3,
  instructions: 4,
  integer: 5,
  decimal: 5,
};

type Edited = Exclude<Declared, { kind: 'branch' }>;

const inputsOf = (fields: Fields) =>
  Object.entries(fields)
    .flatMap(([name, declared]) => (declared.kind === 'branch' ? [] : { name, declared }))
    .sort((one, other) => ORDER[one.declared.kind] - ORDER[other.declared.kind]);

/** The actions that a flow may run, by id. */
export const runnableIn = (agent: Agent): Record<string, string> =>
  Object.fromEntries(
    (agent.actions ?? [])
      .filter(({ id }) => !sessionActionIds(agent).includes(id))
      .map(({ id, name }) => [id, name]),
  );

interface FormProps {
  node: Field<FlowNode>;
  agent: Agent;
  variables: Placeholders;
}

interface InputProps extends FormProps {
  name: string;
  declared: Edited;
  /** The item of a list that has the field, unless the node itself has. */
  item?: Field<object>;
}

const fieldAt = <Value,>(holder: object, name: string) =>
  (holder as { at(name: string): Field<Value> }).at(name);

function ListInput({ name, fields, ...form }: FormProps & { name: string; fields: Fields }) {
  const list = fieldAt<object[] | undefined>(form.node, name);
  return (
    <Stack gap="xs">
      {itemsOf(list).map((item, index) => (
        <Row key={index} onRemove={item.remove}>
          {inputsOf(fields).map((input) => (
            <NodeInput key={input.name} {...form} {...input} item={item} />
          ))}
        </Row>
      ))}
      <AddButton onClick={() => append(list, blankValues(fields, form.agent.flow?.nodes ?? []))}>
        {labelOf(form.node.value.type, name)}
      </AddButton>
    </Stack>
  );
}

function NodeInput({ name, declared, item, ...form }: InputProps) {
  const { node, agent, variables } = form;
  const at = <Value,>() => fieldAt<Value>(item ?? node, name);
  const label = labelOf(node.value.type, name);
  // An item is one row, with no room for labels.
  const input = { required: !declared.optional, ...(item ? { flex: 1, 'aria-label': label } : { label }) };
  switch (declared.kind) {
    case 'template': {
      const look = { said: { rows: 3 }, input: {}, value: { code: true } }[declared.purpose];
      return <TemplateField {...input} {...look} placeholders={variables} field={at<string | undefined>()} />;
    }
    case 'plain':
      return <TextField {...input} field={at<string | undefined>()} />;
    case 'instructions':
      return <TextField {...input} rows={3} field={at<string | undefined>()} />;
    case 'integer':
    case 'decimal': {
      const placeholder = String(declared.default ?? `${declared.min}–${declared.max}`);
      const fractions = declared.kind === 'decimal';
      return (
        <NumberField {...input} placeholder={placeholder} fractions={fractions} field={at<number | undefined>()} />
      );
    }
    case 'action': {
      const action = at<string>();
      // The arguments were the old action's.
      const choose = (id = '') => {
        action.set(id);
        if (id === action.value) return;
        for (const args of fieldsOfKind(node.value, 'arguments'))
          fieldAt<unknown>(node, args.name).set(undefined);
      };
      return <ChoiceField {...input} options={runnableIn(agent)} field={{ ...action, set: choose }} />;
    }
    case 'arguments': {
      const args = at<JsonObject | undefined>();
      const actionId = actionCallOf(node.value)?.id;
      return (
        <ArgumentFields label={label} args={args} actionId={actionId} agent={agent} variables={variables} />
      );
    }
    case 'tools':
      return <ListField {...input} options={runnableIn(agent)} field={at<string[] | undefined>()} />;
    case 'sources':
      return <SourcesField {...input} field={at<string[] | undefined>()} />;
    case 'nodes': {
      const options = nodesWithOutput(agent.flow?.nodes ?? [], declared.output);
      const placeholder = declared.optional ? phrases.general.none : undefined;
      return (
        <ListField
          {...input}
          placeholder={placeholder}
          options={options}
          field={at<string[] | undefined>()}
        />
      );
    }
    case 'comparison': {
      const test = at<Comparison>();
      return (
        <>
          <ComparisonField field={test} />
          {test.ownError && <Input.Error>{test.ownError}</Input.Error>}
        </>
      );
    }
    case 'list':
      return <ListInput {...form} name={name} fields={declared.fields} />;
  }
}

export function NodeFields(form: FormProps) {
  const inputs = inputsOf(typeOf(form.node.value).fields);
  const numbers = inputs.filter(({ declared: { kind } }) => kind === 'integer' || kind === 'decimal');
  const show = (input: (typeof inputs)[number]) => <NodeInput key={input.name} {...form} {...input} />;
  return (
    <>
      {inputs.filter((input) => !numbers.includes(input)).map(show)}
      {numbers.length > 0 && <div className="pair">{numbers.map(show)}</div>}
    </>
  );
}
