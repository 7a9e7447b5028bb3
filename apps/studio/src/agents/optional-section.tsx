import { Input, Switch } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';

interface OptionalProps<Value> {
  title: string;
  about: string;
  field: Field<Value | undefined>;
  blank: Value;
  children?: ReactNode;
}

/** A setting that is on while it is there. Switching it off and on again brings back what it held. */
export function OptionalSection<Value>({ field, blank, children, ...section }: OptionalProps<Value>) {
  const last = useRef(blank);
  function toggle() {
    last.current = field.value ?? last.current;
    field.set(field.value ? undefined : last.current);
  }
  return (
    <Section
      {...section}
      control={<Switch aria-label={section.title} checked={!!field.value} onChange={toggle} />}
    >
      {field.ownError && <Input.Error>{field.ownError}</Input.Error>}
      {field.value && children}
    </Section>
  );
}
