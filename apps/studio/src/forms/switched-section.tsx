import { type ReactNode, useState } from 'react';
import { Section } from '../controls/page';
import type { Leaf } from './field';
import { FlagField } from './inputs';

interface Props<Setting> {
  title: string;
  about: string;
  switchLabel: string;
  field: Leaf<Partial<Setting>>;
  children: ReactNode;
}

/** For a setting that is on by being there. What was typed comes back when it is switched on again. */
export function SwitchedSection<Setting>({ switchLabel, field, children, ...heading }: Props<Setting>) {
  const [switchedOff, setSwitchedOff] = useState(field.value);
  function set(isOn?: boolean) {
    setSwitchedOff(field.value);
    field.set(isOn ? (switchedOff ?? {}) : undefined);
  }
  return (
    <Section
      {...heading}
      control={<FlagField aria-label={switchLabel} field={{ value: !!field.value, set }} />}
    >
      {field.value && children}
    </Section>
  );
}
