import { Combobox, Textarea, TextInput, useCombobox } from '@mantine/core';
import { Braces } from 'lucide-react';
import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '../controls/buttons';
import { phrases } from '../language/language';
import { CODE, type InputProps, type TextProps } from './inputs';

/** What may stand between braces, by the heading that it is listed under. */
export type Placeholders = Record<string, string[]>;

const UNCLOSED_PLACEHOLDER = /\{\{\s*([^{}\s]*)$/;
const INSERT = phrases.forms.insertPlaceholder;

/** Text with placeholders. Typing `{{` completes one, and the button lists them all. */
export function TemplateField({
  field,
  placeholders,
  code,
  rows,
  ...rest
}: InputProps<string> & TextProps & { placeholders: Placeholders }) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const list = useCombobox();
  const [begun, setBegun] = useState('');
  const value = field.value ?? '';
  const groups = Object.entries(placeholders)
    .map(([heading, names]) => [heading, names.filter((name) => name.toLowerCase().includes(begun))] as const)
    .filter(([, names]) => names.length);
  useEffect(() => {
    if (list.dropdownOpened) list.selectFirstOption();
  }, [list.dropdownOpened, begun]);

  function onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
    field.set(target.value || (rest.required ? '' : undefined));
    const typed = UNCLOSED_PLACEHOLDER.exec(target.value.slice(0, target.selectionStart ?? 0))?.[1];
    setBegun(typed?.toLowerCase() ?? '');
    if (typed === undefined) list.closeDropdown();
    else list.openDropdown();
  }

  function insert(name: string) {
    const before = value.slice(0, input.current?.selectionStart ?? value.length);
    const after = value.slice(input.current?.selectionEnd ?? value.length);
    const head = `${before.replace(UNCLOSED_PLACEHOLDER, '')}{{${name}}}`;
    flushSync(() =>
      field.set(head + (UNCLOSED_PLACEHOLDER.test(before) ? after.replace(/^[\w.-]*\}\}/, '') : after)),
    );
    input.current?.setSelectionRange(head.length, head.length);
    list.closeDropdown();
  }

  function showAll() {
    if (document.activeElement !== input.current)
      input.current?.setSelectionRange(value.length, value.length);
    input.current?.focus();
    setBegun('');
    list.toggleDropdown();
  }

  const props = {
    ...(code && CODE),
    ...rest,
    ref: input,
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
    <Combobox store={list} onOptionSubmit={insert} position="bottom-end" width={300}>
      <Combobox.Target withKeyboardNavigation={list.dropdownOpened} withAriaAttributes={list.dropdownOpened}>
        {rows ? <Textarea autosize minRows={rows} maxRows={18} {...props} /> : <TextInput {...props} />}
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={INSERT} mah={260} style={{ overflowY: 'auto' }}>
          {groups.map(([heading, names]) => (
            <Combobox.Group key={heading} label={heading}>
              {names.map((name) => (
                <Combobox.Option key={name} value={name} className="code">
                  {name}
                </Combobox.Option>
              ))}
            </Combobox.Group>
          ))}
          {!groups.length && <Combobox.Empty>{phrases.forms.noPlaceholders}</Combobox.Empty>}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
