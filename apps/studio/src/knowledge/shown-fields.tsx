import { Button, Group, Text } from '@mantine/core';
import type { Field } from '../forms/field';
import { FlagField, ListField } from '../forms/inputs';
import { t } from '../language/language';
import { Section } from '../shell/page';

type Show = Field<string[] | undefined>;

const USUAL = ['price', 'stock', 'sku', 'brand', 'category', 'date'];
const OFFERED = 30;

export const ShownFieldsSection = ({ field }: { field: Show }) => (
  <Section
    title={t('What visitors see', 'Yang dilihat pengunjung', '訪問者に見せる項目')}
    about={t(
      "A record's ID, title, text and link, and its price, stock, SKU, brand, category and date unless you choose others. The rest is neither shown nor searched.",
      'ID, judul, teks, dan tautan rekaman, serta harga, stok, SKU, merek, kategori, dan tanggalnya kecuali Anda memilih yang lain. Sisanya tidak ditampilkan dan tidak dicari.',
      'レコードのID、タイトル、本文、リンクと、別に選ばない限り価格、在庫、SKU、ブランド、カテゴリ、日付です。それ以外は表示も検索もされません。',
    )}
  >
    <FlagField
      label={t('Choose the fields', 'Pilih kolomnya', '項目を選ぶ')}
      field={{ value: Boolean(field.value), set: (isOn) => field.set(isOn ? USUAL : undefined) }}
    />
    {field.value && (
      <ListField
        label={t('Shown fields', 'Kolom yang ditampilkan', '表示する項目')}
        description={t(
          'As the API names them. Write one inside another as maker.country.',
          'Sesuai nama di API. Tulis kolom di dalam kolom lain sebagai maker.country.',
          'APIでの名前を入力します。入れ子の項目は maker.country のように書きます。',
        )}
        split={[',', '\n']}
        field={{ ...field, set: (names = []) => field.set(names) }}
      />
    )}
  </Section>
);

/** After a test. `shown` is what is shown now, which stays so when a first field is chosen. */
export function HiddenFields({ names, shown, field }: { names: string[]; shown: string[]; field: Show }) {
  const hidden = names.filter((name) => !field.value?.includes(name)).slice(0, OFFERED);
  if (!hidden.length) return null;
  return (
    <div>
      <Text size="xs" c="dimmed" mb={4}>
        {t(
          'Hidden from visitors. Click a field to show it.',
          'Disembunyikan dari pengunjung. Klik kolom untuk menampilkannya.',
          '訪問者には非表示です。クリックすると表示されます。',
        )}
      </Text>
      <Group gap={4}>
        {hidden.map((name) => (
          <Button
            key={name}
            size="compact-xs"
            variant="default"
            onClick={() => field.set([...(field.value ?? shown), name])}
          >
            {name}
          </Button>
        ))}
      </Group>
    </div>
  );
}
