import {
  Checkbox,
  MultiSelect,
  PasswordInput,
  Select,
  Switch,
  TagsInput,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { Json } from '@wakil/json';
import type { ReactNode } from 'react';
import { phrases } from '../language/language';
import type { Leaf } from './field';
import { isMistypedJson, readLoosely, showLoosely } from './loose-json';
import { readNumber, showNumber } from './read-number';
import { useTyped } from './use-typed';

export interface InputProps<Value> {
  field: Leaf<Value>;
  label?: string;
  'aria-label'?: string;
  description?: ReactNode;
  placeholder?: string;
  /** An optional field that is emptied is left out. */
  required?: boolean;
  disabled?: boolean;
  readOnly?: boolean;
  flex?: number | string;
  w?: number;
}

export interface TextProps {
  code?: boolean;
  /** Makes it a field of several lines. */
  rows?: number;
}

export const CODE = { classNames: { input: 'code' }, spellCheck: false, autoCapitalize: 'off' };

export function TextField({
  field,
  code,
  rows,
  ...rest
}: InputProps<string> &
  TextProps & { type?: string; inputMode?: 'decimal'; autoComplete?: string; 'data-autofocus'?: boolean }) {
  const props = {
    autoComplete: 'off',
    ...(code && CODE),
    ...rest,
    'data-path': field.path,
    value: field.value ?? '',
    error: field.error,
    onChange: ({ target }: { target: { value: string } }) =>
      field.set(target.value || (rest.required ? '' : undefined)),
  };
  if (rest.type === 'password')
    return (
      <PasswordInput
        {...props}
        type={undefined}
        visibilityToggleButtonProps={{
          'aria-label': phrases.forms.showOrHide,
        }}
      />
    );
  return rows ? <Textarea autosize minRows={rows} maxRows={18} {...props} /> : <TextInput {...props} />;
}

/** Text that is no number is passed on as it is, so that saving is refused and nothing else is stored in its place. */
export function NumberField({
  field,
  fractions = false,
  ...rest
}: InputProps<number> & { fractions?: boolean }) {
  const [text, set] = useTyped<number, string | undefined>(
    field,
    (value) => (typeof value === 'number' ? showNumber(value) : value),
    (typed) => {
      if (!typed?.trim()) return undefined;
      const number = readNumber(typed, fractions);
      return typeof number === 'number' ? number : (typed as never);
    },
  );
  const held: unknown = field.value;
  const error = typeof held === 'string' ? numberFault(held, fractions) : field.error;
  return <TextField inputMode="decimal" {...rest} field={{ value: text, path: field.path, set, error }} />;
}

export const numberFault = (text: string, fractions: boolean) =>
  readNumber(text, fractions) === 'unclear'
    ? phrases.forms.unclearNumber(text.replace(/[.,，．]/, ''), `${text.trim()}0`)
    : phrases.forms.notANumber;

/** Any JSON value. A bare word is a string. With `isNumber`, a number is read however it is written. */
export function JsonField({
  field,
  isNumber,
  ...rest
}: InputProps<Json> & TextProps & { isNumber?: boolean }) {
  function read(text?: string) {
    if (!text) return rest.required ? '' : undefined;
    const number = isNumber && readNumber(text, true);
    if (number === 'unclear') return text;
    // JSON keeps every digit of a long number.
    const json = readLoosely(text);
    return typeof json === 'string' && typeof number === 'number' ? number : json;
  }
  const [value, set] = useTyped<Json, string | undefined>(
    field,
    (json) => (json === undefined || json === '' ? '' : showLoosely(json, rest.rows && 2)),
    read,
  );
  const text = typeof field.value === 'string' ? field.value : '';
  const isUnclear = isNumber && readNumber(text, true) === 'unclear';
  const error = isMistypedJson(text)
    ? phrases.forms.notJson
    : isUnclear
      ? numberFault(text, true)
      : field.error;
  return <TextField code {...rest} field={{ value, path: field.path, set, error }} />;
}

export function FlagField({ field, box, ...rest }: InputProps<boolean> & { box?: boolean }) {
  const Input = box ? Checkbox : Switch;
  return (
    <Input
      {...rest}
      data-path={field.path}
      checked={!!field.value}
      error={field.error}
      onChange={({ target }) => field.set(target.checked || undefined)}
    />
  );
}

/** Names by value, or values that are their own names. */
export type Options = Record<string, string> | readonly string[];

/** A value that is no longer on offer is still shown. */
export function choicesOf(options: Options, chosen: (string | undefined)[] = []) {
  const pairs = Array.isArray(options)
    ? options.map((value: string) => [value, value] as const)
    : Object.entries(options as Record<string, string>);
  const names = new Map(pairs);
  for (const value of chosen) if (value && !names.has(value)) names.set(value, value);
  return Array.from(names, ([value, label]) => ({ value, label }));
}

const NO_OPTIONS = phrases.forms.noOptions;

export function ChoiceField<Value extends string>({
  field,
  options,
  fallback,
  ...rest
}: InputProps<Value> & {
  options: Options;
  /** What holds while nothing is chosen. */
  fallback?: Value;
  searchable?: boolean;
}) {
  const canClear = !rest.required && !fallback;
  return (
    <Select
      {...rest}
      data-path={field.path}
      data={choicesOf(options, [field.value])}
      value={field.value || (fallback ?? null)}
      error={field.error}
      allowDeselect={canClear}
      clearable={canClear}
      clearButtonProps={{ 'aria-label': phrases.general.remove }}
      nothingFoundMessage={NO_OPTIONS}
      onChange={(value) => field.set((value ?? undefined) as Value | undefined)}
    />
  );
}

/** Chosen from `options`, or typed where there are none. */
export function ListField<Value extends string>({
  field,
  options,
  split = [',', ' ', '\n'],
  ...rest
}: InputProps<Value[]> & { options?: Options; split?: string[] }) {
  const props = {
    ...rest,
    placeholder: field.value?.length ? undefined : rest.placeholder,
    'data-path': field.path,
    value: field.value ?? [],
    error: field.error,
    onChange: (values: string[]) =>
      field.set(values.length || rest.required ? (values as Value[]) : undefined),
  };
  if (options)
    return (
      <MultiSelect
        {...props}
        data={choicesOf(options, field.value)}
        nothingFoundMessage={NO_OPTIONS}
        hidePickedOptions
      />
    );
  return <TagsInput {...props} splitChars={split} isDuplicate={(value, values) => values.includes(value)} />;
}
