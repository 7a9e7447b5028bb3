// A node's form. Each input follows from the kind of its field, so no node type has a form of its own.
import { Paper, Stack, Switch, Text } from '@mantine/core';
import { type Agent, type Comparison, type FilterTemplate, searchOfNode } from '@wakil/contracts';
import { actionCallOf, answersOf, fieldsOfKind, nodesWithOutput } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import { type Fields, type FlowNode, typeOf } from '@wakil/nodes';
import { type ReactNode, useState } from 'react';
import { ArgumentFields } from '../calls/argument-fields';
import { ComparisonField } from '../calls/condition-list';
import { AddButton } from '../controls/buttons';
import { contextPlaceholders, runnableIn } from '../draft/action-kinds';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, FlagField, ListField, NumberField, TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { OwnError } from '../forms/own-error';
import { switchChoice, switchSetting } from '../forms/switching';
import { TemplateField } from '../forms/template-field';
import { FilterList } from '../knowledge/filter-list';
import { SourcesField } from '../knowledge/search-fields';
import { phrases } from '../language/language';
import { ConditionField } from '../policy/condition-field';
import { ItemBox } from '../policy/item-box';
import { VariableField } from '../policy/variable-field';
import { passedOf } from '../policy/variables';
import { blankValues } from './blank-values';
import { applies, type DeclaredInput, inputsOf, isNumber, isRare } from './field-display';
import { comparable, listable, type NodeVariables } from './flow-variables';
import { labelOf } from './node-display';
import { BoundField, LinesField } from './typed-fields';

const HINTS: Partial<Record<string, string>> = phrases.nodeHints;
const OPTIONS: Partial<Record<string, string>> = phrases.nodeOptions;
const DAY_EXAMPLES: Partial<Record<string, string>> = { min: 'today', max: 'in 30 days' };

interface FormProps {
  node: Field<FlowNode>;
  agent: Agent;
  variables: NodeVariables;
}

/** A group, or an item of a list, with the name of the node's field that holds it. */
interface Part {
  name: string;
  field: Field<object>;
  /** It is one row, with no room for labels. */
  isRow?: boolean;
}

type PartProps = FormProps & { name: string; fields: Fields };

const fieldAt = <Value,>(holder: object, name: string) =>
  (holder as { at(name: string): Field<Value> }).at(name);

function ListInput({ name, fields, required, ...form }: PartProps & { required: boolean }) {
  const list = fieldAt<object[] | undefined>(form.node, name);
  const isRow = inputsOf(fields).length === 1;
  return (
    <Stack gap="xs">
      {itemsOf(list).map((item, index) => {
        const remove = () => (required ? list.set(list.value?.toSpliced(index, 1)) : item.remove());
        const inputs = <Inputs {...form} fields={fields} part={{ name, field: item, isRow }} />;
        return isRow ? (
          <div key={index}>
            <Row onRemove={remove}>{inputs}</Row>
            <OwnError field={item} mt={4} />
          </div>
        ) : (
          <ItemBox key={index} name={phrases.flow.route(index + 1)} field={item} onRemove={remove}>
            {inputs}
          </ItemBox>
        );
      })}
      <OwnError field={list} />
      <AddButton onClick={() => append(list, blankValues(fields, form.agent.flow?.nodes ?? []))}>
        {labelOf(form.node.value.type, name)}
      </AddButton>
    </Stack>
  );
}

/** What it held comes back when it is switched on again. */
function GroupInput({ name, fields, ...form }: PartProps) {
  const group = fieldAt<object | undefined>(form.node, name);
  const label = labelOf(form.node.value.type, name);
  const toggle = () => switchSetting(group, !group.value, blankValues(fields, []));
  return (
    <>
      <Switch
        label={label}
        data-path={group.path}
        checked={!!group.value}
        error={group.ownError}
        onChange={toggle}
      />
      {group.value && (
        <Paper withBorder p="sm" role="group" aria-label={label}>
          <Stack gap="sm">
            <Inputs {...form} fields={fields} part={{ name, field: group as Field<object> }} />
          </Stack>
        </Paper>
      )}
    </>
  );
}

function NodeInput({ name, declared, part, ...form }: FormProps & DeclaredInput & { part?: Part }) {
  const { node, agent, variables } = form;
  const at = <Value,>() => fieldAt<Value>(part?.field ?? node, name);
  const label = labelOf(node.value.type, name, part?.name);
  const input = {
    required: !declared.optional,
    ...(part?.isRow ? { flex: 1, 'aria-label': label } : { label, description: HINTS[name] }),
  };
  switch (declared.kind) {
    case 'template': {
      const { purpose, hasItem } = declared;
      const field = at<string | undefined>();
      if (purpose === 'list')
        return <VariableField {...input} variables={listable(variables.all)} field={field} />;
      const filters = { filtersIn: agent.language ?? 'en' };
      const look = { said: { rows: 3, ...filters }, label: filters, input: {}, value: { code: true } }[
        purpose
      ];
      const placeholders = passedOf([...(hasItem ? variables.ofItem : []), ...variables.all]);
      return <TemplateField {...input} {...look} placeholders={placeholders} field={field} />;
    }
    case 'condition':
      return (
        <ConditionField
          label={label}
          variables={comparable(variables.all)}
          field={at<string | undefined>()}
        />
      );
    case 'bound': {
      const isDay = fieldAt(node, 'expects').value === 'date';
      return (
        <BoundField
          {...input}
          placeholder={isDay ? DAY_EXAMPLES[name] : undefined}
          placeholders={passedOf(variables.all)}
          field={at<number | string | undefined>()}
        />
      );
    }
    case 'option': {
      const options = Object.fromEntries(
        declared.options.map((option) => [option, OPTIONS[option] ?? option]),
      );
      return (
        <ChoiceField
          {...input}
          placeholder={phrases.flow.anyText}
          options={options}
          field={at<string | undefined>()}
        />
      );
    }
    case 'plain':
    case 'pattern':
      return <TextField {...input} code={declared.kind === 'pattern'} field={at<string | undefined>()} />;
    case 'phrases':
      return <LinesField {...input} field={at<string[] | undefined>()} />;
    case 'questions': {
      const options = (agent.flow?.nodes ?? [])
        .filter((one) => answersOf(one)?.isRecognisable)
        .map(({ id }) => id);
      return (
        <ListField
          {...input}
          placeholder={phrases.general.none}
          options={options}
          field={at<string[] | undefined>()}
        />
      );
    }
    case 'instructions':
      return <TextField {...input} rows={3} field={at<string | undefined>()} />;
    case 'integer':
    case 'decimal': {
      const placeholder = String(declared.default ?? `${declared.min}–${declared.max}`);
      const fractions = declared.kind === 'decimal';
      return (
        <NumberField
          {...input}
          placeholder={placeholder}
          fractions={fractions}
          field={at<number | undefined>()}
        />
      );
    }
    case 'action': {
      const action = at<string>();
      // Each action has arguments of its own.
      const choose = (id = '') => {
        action.set(id);
        for (const args of fieldsOfKind(node.value, 'arguments'))
          switchChoice(fieldAt<unknown>(node, args.name), action.value, id, undefined);
      };
      return <ChoiceField {...input} options={runnableIn(agent)} field={{ ...action, set: choose }} />;
    }
    case 'arguments': {
      const args = at<JsonObject | undefined>();
      const actionId = actionCallOf(node.value)?.id;
      return (
        <ArgumentFields
          label={label}
          args={args}
          actionId={actionId}
          agent={agent}
          variables={passedOf(variables.all)}
        />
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
      const test = at<Comparison | undefined>();
      return (
        <>
          <Row onRemove={() => test.set(undefined)}>
            <ComparisonField field={{ ...test, value: test.value ?? {} } as Field<Comparison>} />
          </Row>
          <OwnError field={test} />
        </>
      );
    }
    case 'flag':
      return <FlagField {...input} field={at<boolean | undefined>()} />;
    case 'filters': {
      const ofFlow = passedOf(variables.all.filter(({ path }) => !path.startsWith('context.')));
      const placeholders = { ...contextPlaceholders(agent, searchOfNode(node.value)?.private), ...ofFlow };
      return <FilterList placeholders={placeholders} field={at<FilterTemplate[] | undefined>()} />;
    }
    case 'list':
      return <ListInput {...form} required={input.required} name={name} fields={declared.fields} />;
    case 'group':
      return <GroupInput {...form} name={name} fields={declared.fields} />;
  }
}

/** It opens once something in it is in use, and then closes only by hand. */
function Folded({ title, isInUse, children }: { title: string; isInUse: boolean; children: ReactNode }) {
  const [wasInUse, setWasInUse] = useState(isInUse);
  if (isInUse && !wasInUse) setWasInUse(true);
  return (
    <details open={wasInUse}>
      <Text component="summary">{title}</Text>
      <Stack gap="sm" mt="xs">
        {children}
      </Stack>
    </details>
  );
}

function Inputs({ fields, part, ...form }: FormProps & { fields: Fields; part?: Part }) {
  const holder = part?.field ?? form.node;
  function isInUse({ name }: DeclaredInput) {
    const { value, error } = fieldAt(holder, name);
    return value !== undefined || !!error;
  }
  const inputs = inputsOf(fields).filter((input) => applies(input.name, holder.value) || isInUse(input));
  const [numbers, rare] = [inputs.filter(isNumber), inputs.filter(isRare)];
  const show = (input: DeclaredInput) => <NodeInput key={input.name} {...form} {...input} part={part} />;
  return (
    <>
      {inputs.filter((input) => !isNumber(input) && !isRare(input)).map(show)}
      {numbers.length > 0 && <div className="pair">{numbers.map(show)}</div>}
      {rare.length > 0 && (
        <Folded
          title={part ? phrases.flow.itemDetails : phrases.flow.moreSettings}
          isInUse={rare.some(isInUse)}
        >
          {rare.map(show)}
        </Folded>
      )}
    </>
  );
}

export const NodeFields = (form: FormProps) => <Inputs {...form} fields={typeOf(form.node.value).fields} />;
