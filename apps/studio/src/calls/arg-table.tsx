import { Group, Input, Paper, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Arg, ArgType, ValueRule } from '@wakil/contracts';
import { SlidersHorizontal } from 'lucide-react';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, FlagField, JsonField, ListField, NumberField, TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { readLoosely, showLoosely } from '../forms/use-typed';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { AddButton, IconButton } from '../shell/buttons';

const TYPE_NAMES: Record<ArgType, string> = {
  string: WORDS.text,
  number: t('Number', 'Angka', '数値'),
  boolean: t('Yes or no', 'Ya/tidak', '真偽値'),
  enum: t('Choice', 'Pilihan', '選択肢'),
  array: t('List', 'Daftar', 'リスト'),
  object: t('Object', 'Objek', 'オブジェクト'),
};

/** The rules of the type before are dropped, since their fields go out of sight. */
function typeOf(rule: Field<ValueRule | undefined>) {
  const { options, min, max, integer, pattern, items, properties, ...kept } =
    rule.value ?? ({} as Partial<ValueRule>);
  return { ...rule.at('type'), set: (type?: ArgType) => rule.set(type && { ...kept, type }) };
}

function OptionsField({ rule }: { rule: Field<ValueRule> }) {
  const options = rule.at('options');
  const field = {
    error: options.error,
    value: options.value?.map((option) => showLoosely(option)),
    set: (texts?: string[]) => options.set(texts?.map(readLoosely)),
  };
  return (
    <ListField
      split={[',', '\n']}
      label={t('Options', 'Opsi', '選択肢')}
      placeholder={t('Press Enter after each', 'Tekan Enter setelah tiap opsi', '入力してEnter')}
      field={field}
    />
  );
}

function Rules({ rule }: { rule: Field<ValueRule> }) {
  const { type, items } = rule.value;
  if (type === 'boolean') return null;
  if (type === 'enum') return <OptionsField rule={rule} />;
  if (type === 'object')
    return (
      <ArgTable field={rule.at('properties')} add={t('Add a member', 'Tambah anggota', 'メンバーを追加')} />
    );
  const isNumber = type === 'number';
  return (
    <>
      <div className="pair">
        <NumberField
          label={
            isNumber
              ? t('Minimum', 'Minimum', '最小値')
              : t('Minimum length', 'Panjang minimum', '最小の長さ')
          }
          field={rule.at('min')}
        />
        <NumberField
          label={
            isNumber
              ? t('Maximum', 'Maksimum', '最大値')
              : t('Maximum length', 'Panjang maksimum', '最大の長さ')
          }
          field={rule.at('max')}
        />
        {type === 'string' && (
          <TextField
            code
            label={t('Pattern', 'Pola', 'パターン')}
            placeholder="^[0-9]+$"
            field={rule.at('pattern')}
          />
        )}
        {type === 'array' && (
          <ChoiceField
            label={t('Type of its items', 'Jenis isinya', '要素の種類')}
            options={TYPE_NAMES}
            field={typeOf(rule.at('items'))}
          />
        )}
      </div>
      {isNumber && (
        <FlagField
          box
          label={t('Whole numbers only', 'Hanya bilangan bulat', '整数のみ')}
          field={rule.at('integer')}
        />
      )}
      {items && <Rules rule={rule.at('items') as Field<ValueRule>} />}
    </>
  );
}

function ArgRow({
  arg,
  contextFields,
}: {
  arg: Field<Arg> & { remove: () => void };
  contextFields?: string[];
}) {
  const [isOpen, details] = useDisclosure();
  const rule = arg as Field<ValueRule>;
  const hasHiddenFault = arg.faults.some(
    ({ path }) => !/^\.(name|type|description)$/.test(path.slice(arg.path.length)),
  );
  const showsDetails = isOpen || hasHiddenFault;
  const Default = arg.value.type === 'string' ? TextField : JsonField;
  return (
    <Stack gap={8} role="group" aria-label={arg.value.name || WORDS.arguments}>
      <Row onRemove={arg.remove}>
        <TextField
          required
          code
          flex={3}
          aria-label={WORDS.name}
          placeholder={WORDS.name}
          field={arg.at('name')}
        />
        <ChoiceField required w={116} aria-label={WORDS.type} options={TYPE_NAMES} field={typeOf(rule)} />
        <TextField
          flex={5}
          aria-label={WORDS.description}
          placeholder={WORDS.description}
          field={arg.at('description')}
        />
        <IconButton
          icon={SlidersHorizontal}
          label={t('Rules', 'Aturan', 'ルール')}
          aria-expanded={showsDetails}
          onClick={details.toggle}
        />
      </Row>
      <Group gap="lg" mb={4}>
        <FlagField box label={t('Required', 'Wajib', '必須')} field={arg.at('required')} />
        <FlagField box label={t('Sensitive', 'Sensitif', '機密')} field={arg.at('sensitive')} />
      </Group>
      {(showsDetails || arg.value.type === 'enum') && (
        <Paper bg="var(--page)" p="sm" mb={4}>
          <Stack gap="sm">
            {arg.ownError && <Input.Error>{arg.ownError}</Input.Error>}
            <Rules rule={rule} />
            {showsDetails && (
              <div className="pair">
                <Default label={t('Default', 'Bawaan', '既定値')} field={arg.at('default') as Field<never>} />
                {(contextFields ?? arg.value.inContext) && (
                  <ChoiceField
                    label={t(
                      'Only values in this context field',
                      'Hanya nilai di kolom konteks ini',
                      'このコンテキスト項目の値のみ',
                    )}
                    options={contextFields ?? []}
                    field={arg.at('inContext')}
                  />
                )}
              </div>
            )}
          </Stack>
        </Paper>
      )}
    </Stack>
  );
}

export const ArgTable = ({
  field,
  contextFields,
  add = t('Add an argument', 'Tambah argumen', '引数を追加'),
}: {
  field: Field<Arg[] | undefined>;
  contextFields?: string[];
  add?: string;
}) => (
  <Stack gap="xs">
    {itemsOf(field).map((arg, index) => (
      <ArgRow key={index} arg={arg} contextFields={contextFields} />
    ))}
    {field.ownError && <Input.Error>{field.ownError}</Input.Error>}
    <AddButton onClick={() => append<Arg>(field, { name: '', type: 'string', required: true })}>
      {add}
    </AddButton>
  </Stack>
);
