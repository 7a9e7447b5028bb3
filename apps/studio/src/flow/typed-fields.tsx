import type { ComponentProps } from 'react';
import { type InputProps, numberFault, TextField } from '../forms/inputs';
import { readNumber, showNumber } from '../forms/read-number';
import { TemplateField } from '../forms/template-field';
import { useTyped } from '../forms/use-typed';

type BoundProps = InputProps<number | string> & Pick<ComponentProps<typeof TemplateField>, 'placeholders'>;

/** A number, or a text such as `today` or a variable. */
export function BoundField({ field, ...input }: BoundProps) {
  const [value, set] = useTyped<number | string, string | undefined>(
    field,
    (bound) => (typeof bound === 'number' ? showNumber(bound) : bound),
    (text) => {
      if (!text?.trim()) return undefined;
      const number = readNumber(text, true);
      return typeof number === 'number' ? number : text;
    },
  );
  const error = value && readNumber(value, true) === 'unclear' ? numberFault(value, true) : field.error;
  return <TemplateField {...input} field={{ path: field.path, value, set, error }} />;
}

/** One text on each line, so that a text may have commas and many can be pasted at once. */
export function LinesField({ field, ...input }: InputProps<string[]>) {
  const [value, set] = useTyped<string[], string | undefined>(
    field,
    (lines) => lines?.join('\n'),
    (text = '') => text.split('\n').flatMap((line) => line.trim() || []),
  );
  return <TextField rows={3} {...input} field={{ ...field, value, set }} />;
}
