import { type ReactNode, useState } from 'react';
import { Section } from '../controls/page';
import type { Leaf } from './field';
import { FlagField } from './inputs';

interface Props<Setting> {
  title: string;
  about: string;
  switchLabel: string;
  field: Leaf<Partial<Setting>>;
  /** Holds the setting while it is off, for longer than the section is on screen. */
  keptIn?: Leaf<Partial<Setting>>;
  children: ReactNode;
}

/** For a setting that is on by being there. What was typed comes back when it is switched on again. */
export function SwitchedSection<Setting>({
  switchLabel,
  field,
  keptIn,
  children,
  ...heading
}: Props<Setting>) {
  const [value, keep] = useState(field.value);
  const switchedOff = keptIn ?? { value, set: keep };
  function set(isOn?: boolean) {
    switchedOff.set(field.value);
    field.set(isOn ? (switchedOff.value ?? {}) : undefined);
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
