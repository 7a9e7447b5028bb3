// Changes of a choice that takes fields out of sight. What was typed under a choice comes back with it.
import type { Field } from './field';

/** `blank` is the value for a choice that has not been made before. */
export function switchChoice<Value>(
  field: Field<Value>,
  from: string,
  to: string,
  blank: NoInfer<Value>,
): void {
  const typed = field.setAside().set(from, field.value);
  field.set(typed.get(to) ?? blank);
}

/** For a setting that is on by being there. */
export function switchSetting<Value>(
  field: Field<Value | undefined>,
  isOn: boolean,
  blank?: NoInfer<Value>,
): void {
  const stateOf = (on: boolean) => (on ? 'on' : 'off');
  switchChoice(field, stateOf(field.value !== undefined), stateOf(isOn), isOn ? blank : undefined);
}
