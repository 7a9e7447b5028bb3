import { stringifyJson } from '@wakil/json';
import { useState } from 'react';
import type { Leaf } from './field';

/** Shows a value in another form, and keeps that form as it was typed until the value is changed from elsewhere. */
export function useTyped<Value, Shown>(
  field: Leaf<Value>,
  show: (value?: Value) => Shown,
  read: (shown: Shown) => Value | undefined,
) {
  const [typed, setTyped] = useState<{ shown: Shown; json: string }>();
  function type(shown: Shown) {
    const value = read(shown);
    setTyped({ shown, json: stringifyJson(value) });
    field.set(value);
  }
  return [typed?.json === stringifyJson(field.value) ? typed.shown : show(field.value), type] as const;
}
