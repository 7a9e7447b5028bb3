import { Group, Paper, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Arg, ArgType, ValueRule } from '@wakil/contracts';
import { isIdName } from '@wakil/placeholders';
import { SlidersHorizontal } from 'lucide-react';
import { useEffect } from 'react';
import { AddButton, IconButton } from '../controls/buttons';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, FlagField, JsonField, ListField, NumberField, TextField } from '../forms/inputs';
import { readLoosely, showLoosely } from '../forms/loose-json';
import { type OnRemove, Row } from '../forms/map-field';
import { OwnError } from '../forms/own-error';
import { switchChoice } from '../forms/switching';
import { phrases } from '../language/language';
import { ARG_TYPE_NAMES } from '../language/value-names';

const OF_A_TYPE = ['options', 'min', 'max', 'integer', 'pattern', 'items', 'properties'] as const;

/** The rules of the type before are set aside, since their fields go out of sight. */
function typeOf(rule: Field<ValueRule | undefined>) {
  function set(type?: ArgType) {
    rule.at('type').set(type);
    for (const name of OF_A_TYPE) switchChoice(rule.at(name), rule.value?.type ?? '', type ?? '', undefined);
    if (!type) rule.set(undefined);
  }
  return { ...rule.at('type'), set };
}

/** Its name decides, until the builder says otherwise. */
function groundedOf(arg: Field<Arg>) {
  const grounded = arg.at('grounded');
  const byName = isIdName(arg.value.name);
  return {
    ...grounded,
    value: grounded.value ?? byName,
    set: (isOn = false) => grounded.set(isOn === byName ? undefined : isOn),
  };
}

function OptionsField({ rule }: { rule: Field<ValueRule> }) {
  const options = rule.at('options');
  const field = {
    ...options,
    value: options.value?.map((option) => showLoosely(option)),
    set: (texts?: string[]) => options.set(texts?.map(readLoosely)),
  };
  return (
    <ListField
      split={['\n']}
      label={phrases.args.options}
      placeholder={phrases.args.optionsHint}
      field={field}
    />
  );
}

function Rules({ rule, onRemove }: { rule: Field<ValueRule>; onRemove: OnRemove }) {
  const { type, items } = rule.value;
  if (type === 'boolean') return null;
  if (type === 'enum') return <OptionsField rule={rule} />;
  if (type === 'object')
    return <ArgTable field={rule.at('properties')} add={phrases.args.addMember} onRemove={onRemove} />;
  const isNumber = type === 'number';
  return (
    <>
      <div className="pair">
        <NumberField
          label={isNumber ? phrases.args.minimum : phrases.args.minimumLength}
          fractions={isNumber}
          field={rule.at('min')}
        />
        <NumberField
          label={isNumber ? phrases.args.maximum : phrases.args.maximumLength}
          fractions={isNumber}
          field={rule.at('max')}
        />
        {type === 'string' && (
          <TextField code label={phrases.args.pattern} placeholder="^[0-9]+$" field={rule.at('pattern')} />
        )}
        {type === 'array' && (
          <ChoiceField
            label={phrases.args.itemType}
            options={ARG_TYPE_NAMES}
            field={typeOf(rule.at('items'))}
          />
        )}
      </div>
      {isNumber && <FlagField box label={phrases.args.wholeNumbersOnly} field={rule.at('integer')} />}
      {items && <Rules rule={rule.at('items') as Field<ValueRule>} onRemove={onRemove} />}
    </>
  );
}

function ArgRow({
  arg,
  contextFields,
  onRemove,
}: {
  arg: Field<Arg> & { remove: () => void };
  contextFields?: string[];
  onRemove: OnRemove;
}) {
  const [isOpen, details] = useDisclosure();
  const rule = arg as Field<ValueRule>;
  const hasHiddenFault = arg.faults.some(
    ({ path }) => !/^\.(name|type|description)$/.test(path.slice(arg.path.length)),
  );
  const showsDetails = isOpen || hasHiddenFault;
  // They stay open when the fault goes, which is at the first key of its mending.
  useEffect(() => {
    if (hasHiddenFault) details.open();
  }, [hasHiddenFault]);
  const Default = arg.value.type === 'string' ? TextField : JsonField;
  return (
    <Stack gap={8} role="group" aria-label={arg.value.name || phrases.general.arguments}>
      <Row onRemove={() => onRemove(arg.value.name, arg.remove)}>
        <TextField
          required
          code
          flex={3}
          aria-label={phrases.general.name}
          placeholder={phrases.general.name}
          field={arg.at('name')}
        />
        <ChoiceField
          required
          w={116}
          aria-label={phrases.general.type}
          options={ARG_TYPE_NAMES}
          field={typeOf(rule)}
        />
        <TextField
          flex={5}
          aria-label={phrases.general.description}
          placeholder={phrases.general.description}
          field={arg.at('description')}
        />
        <IconButton
          icon={SlidersHorizontal}
          label={phrases.args.rules}
          aria-expanded={showsDetails}
          onClick={details.toggle}
        />
      </Row>
      <Group gap="lg" mb={4}>
        <FlagField box label={phrases.args.required} field={arg.at('required')} />
        <FlagField box label={phrases.args.sensitive} field={arg.at('sensitive')} />
        {!['boolean', 'enum'].includes(arg.value.type) && (
          <FlagField box label={phrases.args.grounded} field={groundedOf(arg)} />
        )}
      </Group>
      {(showsDetails || arg.value.type === 'enum') && (
        <Paper bg="var(--page)" p="sm" mb={4}>
          <Stack gap="sm">
            <OwnError field={arg} />
            <Rules
              rule={rule}
              onRemove={(member, remove) => onRemove(`${arg.value.name}.${member}`, remove)}
            />
            {showsDetails && (
              <div className="pair">
                <TextField label={phrases.args.label} placeholder={arg.value.name} field={arg.at('label')} />
                <Default label={phrases.args.default} field={arg.at('default') as Field<never>} />
                {(contextFields ?? arg.value.inContext) && (
                  <ChoiceField
                    label={phrases.args.onlyFromContext}
                    options={contextFields ?? []}
                    field={arg.at('inContext')}
                  />
                )}
              </div>
            )}
          </Stack>
        </Paper>
      )}
    </Stack>
  );
}

export const ArgTable = ({
  field,
  contextFields,
  add = phrases.args.addArgument,
  onRemove = (_, remove) => remove(),
}: {
  field: Field<Arg[] | undefined>;
  contextFields?: string[];
  add?: string;
  onRemove?: OnRemove;
}) => (
  <Stack gap="xs">
    {itemsOf(field).map((arg, index) => (
      <ArgRow key={index} arg={arg} onRemove={onRemove} contextFields={contextFields} />
    ))}
    <OwnError field={field} />
    <AddButton onClick={() => append<Arg>(field, { name: '', type: 'string', required: true })}>
      {add}
    </AddButton>
  </Stack>
);
