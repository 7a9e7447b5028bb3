import { Input, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../controls/page';
import type { Field } from './field';
import { switchSetting } from './switching';

interface Props<Setting> {
  title: string;
  about: string;
  /** The title unless given. */
  switchLabel?: string;
  field: Field<Setting | undefined>;
  blank: NoInfer<Setting>;
  children?: ReactNode;
}

/** For a setting that is on by being there. What was typed comes back when it is switched on again. */
export function SwitchedSection<Setting>({
  switchLabel,
  field,
  blank,
  children,
  ...heading
}: Props<Setting>) {
  const toggle = () => switchSetting(field, !field.value, blank);
  return (
    <Section
      {...heading}
      control={<Switch aria-label={switchLabel ?? heading.title} checked={!!field.value} onChange={toggle} />}
    >
      {field.ownError && <Input.Error>{field.ownError}</Input.Error>}
      {field.value && children}
    </Section>
  );
}
