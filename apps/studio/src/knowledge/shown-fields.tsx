import { Button, Group, Text } from '@mantine/core';
import { PUBLIC_FIELDS } from '@wakil/contracts';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { FlagField, ListField } from '../forms/inputs';
import { switchSetting } from '../forms/switching';
import { phrases } from '../language/language';

type Show = Field<string[] | undefined>;

const OFFERED = 30;

export const ShownFieldsSection = ({ field }: { field: Show }) => (
  <Section title={phrases.sources.whatVisitorsSee} about={phrases.sources.shownByDefault}>
    <FlagField
      label={phrases.sources.chooseFields}
      field={{
        value: Boolean(field.value),
        set: (isOn = false) => switchSetting(field, isOn, PUBLIC_FIELDS),
      }}
    />
    {field.value && (
      <ListField
        label={phrases.sources.shownFields}
        description={phrases.sources.shownFieldsHint}
        split={['\n']}
        field={{ ...field, set: (names = []) => field.set(names) }}
      />
    )}
  </Section>
);

/** After a test. `shown` is what is shown now, which stays so when a first field is chosen. */
export function HiddenFields({ names, shown, field }: { names: string[]; shown: string[]; field: Show }) {
  const hidden = names.filter((name) => !field.value?.includes(name)).slice(0, OFFERED);
  if (!hidden.length) return null;
  return (
    <div>
      <Text size="xs" c="dimmed" mb={4}>
        {phrases.sources.hiddenFields}
      </Text>
      <Group gap={4}>
        {hidden.map((name) => (
          <Button
            key={name}
            size="compact-xs"
            variant="default"
            onClick={() => field.set([...(field.value ?? shown), name])}
          >
            {name}
          </Button>
        ))}
      </Group>
    </div>
  );
}
