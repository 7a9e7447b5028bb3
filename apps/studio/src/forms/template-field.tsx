import { Combobox, Textarea, TextInput, useCombobox } from '@mantine/core';
import type { Language } from '@wakil/contracts';
import { Braces } from 'lucide-react';
import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '../controls/buttons';
import { phrases } from '../language/language';
import { type Filterable, filterableAt, filtersIn } from './filters';
import { CODE, type InputProps, type TextProps } from './inputs';

/** What may stand between braces, by the heading that it is listed under. */
export type Placeholders = Record<string, string[]>;

const UNCLOSED_PLACEHOLDER = /\{\{\s*([^{}\s]*)$/;
const BEGUN_FILTER = /\{\{[^{}]*\|\s*$/;
const FILTER_NAMES: Record<string, string> = phrases.filters;
const INSERT = phrases.forms.insertPlaceholder;

interface Props extends InputProps<string>, TextProps {
  placeholders: Placeholders;
  /** For Liquid that a visitor reads: the agent's language, in which money, numbers and dates can be shown. */
  filtersIn?: Language;
}

/** Text with placeholders. Typing `{{` completes one, and the button lists them all. */
export function TemplateField({ field, placeholders, filtersIn: language, code, rows, ...rest }: Props) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const list = useCombobox();
  // Undefined while only filters are on offer.
  const [begun, setBegun] = useState<string | undefined>('');
  const [filterable, setFilterable] = useState<Filterable>();
  const value = field.value ?? '';
  const filters = language && filterable ? Object.entries(filtersIn(language)) : [];
  const groups = Object.entries(placeholders)
    .map(
      ([heading, names]) =>
        [heading, names.filter((name) => begun !== undefined && name.toLowerCase().includes(begun))] as const,
    )
    .filter(([, names]) => names.length);
  useEffect(() => {
    if (list.dropdownOpened) list.selectFirstOption();
  }, [list.dropdownOpened, begun]);

  function onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
    field.set(target.value || (rest.required ? '' : undefined));
    const before = target.value.slice(0, target.selectionStart ?? 0);
    const wantsFilter = !!language && BEGUN_FILTER.test(before);
    const typed = wantsFilter ? undefined : UNCLOSED_PLACEHOLDER.exec(before)?.[1];
    setBegun(typed?.toLowerCase());
    setFilterable(wantsFilter ? filterableAt(target.value, before.length) : undefined);
    if (typed === undefined && !wantsFilter) list.closeDropdown();
    else list.openDropdown();
  }

  function write(head: string, tail: string) {
    flushSync(() => field.set(head + tail));
    input.current?.setSelectionRange(head.length, head.length);
    list.closeDropdown();
  }

  /** A filter's option begins with its bar. */
  function choose(option: string) {
    if (filterable && option.startsWith('|')) {
      const { subject, start, end } = filterable;
      write(`${value.slice(0, start)}{{${subject} ${option}}}`, value.slice(end));
    } else insert(option);
  }

  function insert(name: string) {
    const before = value.slice(0, input.current?.selectionStart ?? value.length);
    const after = value.slice(input.current?.selectionEnd ?? value.length);
    const head = `${before.replace(UNCLOSED_PLACEHOLDER, '')}{{${name}}}`;
    write(head, UNCLOSED_PLACEHOLDER.test(before) ? after.replace(/^[\w.-]*\}\}/, '') : after);
  }

  function showAll() {
    if (document.activeElement !== input.current)
      input.current?.setSelectionRange(value.length, value.length);
    input.current?.focus();
    setBegun('');
    setFilterable(filterableAt(value, input.current?.selectionStart ?? value.length));
    list.toggleDropdown();
  }

  const props = {
    ...(code && CODE),
    ...rest,
    ref: input,
    'data-path': field.path,
    value,
    error: field.error,
    onChange,
    onBlur: () => list.closeDropdown(),
    rightSection: <IconButton icon={Braces} label={INSERT} onClick={showAll} />,
    rightSectionPointerEvents: 'all' as const,
    rightSectionProps: {
      onMouseDown: (event: { preventDefault: () => void }) => event.preventDefault(),
      style: { alignItems: 'start', paddingTop: 1 },
    },
  };
  return (
    <Combobox store={list} onOptionSubmit={choose} position="bottom-end" width={300}>
      <Combobox.Target withKeyboardNavigation={list.dropdownOpened} withAriaAttributes={list.dropdownOpened}>
        {rows ? <Textarea autosize minRows={rows} maxRows={18} {...props} /> : <TextInput {...props} />}
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={INSERT} mah={260} style={{ overflowY: 'auto' }}>
          {filterable && filters.length > 0 && (
            <Combobox.Group label={phrases.forms.showAs(filterable.subject)}>
              {filters.map(([name, filter]) => (
                <Combobox.Option key={name} value={`| ${filter}`}>
                  {FILTER_NAMES[name]}
                </Combobox.Option>
              ))}
            </Combobox.Group>
          )}
          {groups.map(([heading, names]) => (
            <Combobox.Group key={heading} label={heading}>
              {names.map((name) => (
                <Combobox.Option key={name} value={name} className="code">
                  {name}
                </Combobox.Option>
              ))}
            </Combobox.Group>
          ))}
          {!groups.length && !filters.length && (
            <Combobox.Empty>{phrases.forms.noPlaceholders}</Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
