import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../controls/page';
import type { Field } from './field';
import type { OnRemove } from './map-field';
import { OwnError } from './own-error';
import { switchSetting } from './switching';

interface Props<Setting> {
  title: string;
  about: string;
  /** The title unless given. */
  switchLabel?: string;
  field: Field<Setting | undefined>;
  blank: NoInfer<Setting>;
  /** Lets the owner ask first. It is given the title. */
  onSwitchOff?: OnRemove;
  children?: ReactNode;
}

/** For a setting that is on by being there. What was typed comes back when it is switched on again. */
export function SwitchedSection<Setting>({
  switchLabel,
  field,
  blank,
  onSwitchOff = (_, switchOff) => switchOff(),
  children,
  ...heading
}: Props<Setting>) {
  function toggle() {
    if (field.value) onSwitchOff(heading.title, () => switchSetting(field, false));
    else switchSetting(field, true, blank);
  }
  return (
    <Section
      {...heading}
      control={<Switch aria-label={switchLabel ?? heading.title} checked={!!field.value} onChange={toggle} />}
    >
      <OwnError field={field} />
      {field.value && children}
    </Section>
  );
}
