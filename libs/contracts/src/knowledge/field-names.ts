import { isJsonObject, type JsonObject } from '@wakil/json';
import { COLUMN_NAMES, columnName, PUBLIC_COLUMNS } from './column-names';

/** What APIs call each part of a record, the likeliest first. */
const NAMES = {
  id: 'id guid uuid key sku code kode postid productid itemid articleid faqid slug 商品コード',
  title:
    'title name question headline subject productname itemname displayname label heading q judul nama namaproduk namabarang pertanyaan タイトル 商品名 品名 名前 質問 件名',
  text: 'contentencoded content contenthtml contenttext body bodyhtml text answer description descriptionhtml longdescription details summary excerpt shortdescription desc a isi konten jawaban deskripsi keterangan 本文 回答 説明 内容',
  url: 'permalink htmlurl weburl link url producturl href tautan リンク',
};

export type RecordPart = keyof typeof NAMES;

const words = (names: string) => new Set(names.split(' '));
/** What is shown of a source that has no `show`, with the other names that each field goes by. */
const PUBLIC_NAMES = {
  price: ['harga', '価格', '値段'],
  stock: ['instock', 'stok', '在庫'],
  sku: [],
  brand: ['merek', 'merk', 'ブランド'],
  category: ['categories', 'kategori', 'カテゴリ', 'カテゴリー'],
  date: ['pubdate', 'published', 'publishedat', 'tanggal', '日付'],
};
export const PUBLIC_FIELDS = Object.keys(PUBLIC_NAMES);
type PublicField = keyof typeof PUBLIC_NAMES;
const PUBLIC = new Map(
  (PUBLIC_FIELDS as PublicField[]).flatMap((field) =>
    [field, ...PUBLIC_NAMES[field], ...PUBLIC_COLUMNS[field].split(' ')].map(
      (name) => [name, field] as const,
    ),
  ),
);
/** What holds the words or the number of a field that has members: `price.amount`, `title.rendered`, XHTML. */
const WORDING = words(
  '#text value amount currency name title label text rendered html plain href plaintext markdown processed blocks children section div p span a b i em strong code pre blockquote table thead tbody tr td th ul ol li h1 h2 h3 h4 h5 h6',
);
const LANGUAGE = /^(ar|de|en|es|fr|hi|id|it|ja|ko|ms|nl|pt|ru|th|tr|vi|zh)([-_][a-z]{2,4})?$/i;
const LISTS =
  /^(items?|data|results?|records?|entry|entries|rows?|hits|edges|nodes?|value|list|docs|products?|goods)$/i;

const ranksOf = (names: typeof NAMES) =>
  new Map(
    Object.entries(names).flatMap(([part, ofPart]) =>
      ofPart.split(' ').map((name, rank) => [name, { part: part as RecordPart, rank }] as const),
    ),
  );
const [RANKS, COLUMN_RANKS] = [ranksOf(NAMES), ranksOf(COLUMN_NAMES)];
const AFTER_API_NAMES = 100;

/** Each record of a source has the same few names, and a sync reads a million records. */
function remembering(spell: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    let spelt = known.get(name);
    if (spelt !== undefined) return spelt;
    spelt = spell(name);
    if (known.size >= 5000) known.clear();
    if (name.length <= 200) known.set(name, spelt);
    return spelt;
  };
}

/** A name whatever its case and its separators, and without a feed's prefix. */
export const bareName = remembering((name) =>
  name
    .replace(/^(dc|g|atom|opensearch):/i, '')
    .toLowerCase()
    .replace(/[@:_\s-]/g, ''),
);

const asColumn = remembering(columnName);

const meaningOf = (name: string) => RANKS.get(bareName(name));

/** A column holds a plain value. An `item` or a `product` that has members is something else. */
function rankOf(item: JsonObject, name: string, part: RecordPart, withColumns: boolean): number | undefined {
  const meaning = meaningOf(name);
  if (meaning || !withColumns) return meaning?.part === part ? meaning.rank : undefined;
  const column = RANKS.get(asColumn(name)) ?? COLUMN_RANKS.get(asColumn(name));
  const isPlain = column?.part === part && !isJsonObject(item[name]) && !Array.isArray(item[name]);
  return isPlain ? AFTER_API_NAMES + column.rank : undefined;
}

/** The names of an item's members that may hold a part, the likeliest first. */
export function namesFor(item: JsonObject, part: RecordPart, withColumns = true): string[] {
  const rank = (name: string) => rankOf(item, name, part, withColumns);
  return Object.keys(item)
    .filter((name) => rank(name) !== undefined)
    .sort((one, other) => (rank(one) ?? 0) - (rank(other) ?? 0));
}

const NAMELIKE = /(name|title|名|名称)$|^(nama|judul)/;

/** A member such as `branch_name`, if it is an item's only text. Beside other text it may be a supplier's name. */
export function onlyNameIn(item: JsonObject, withColumns = true): string[] {
  const [id] = namesFor(item, 'id', withColumns);
  const texts = Object.keys(item).filter(
    (name) => name !== id && !/^(number|boolean)$/.test(typeof item[name]),
  );
  return texts.length === 1 ? texts.filter((name) => NAMELIKE.test(bareName(name))) : [];
}

/** Whether it is a name of any of the usual public fields, or of one of these. */
export function isPublicName(name: string, among?: PublicField[]): boolean {
  const field = PUBLIC.get(bareName(name)) ?? PUBLIC.get(asColumn(name));
  return !!field && (!among || among.includes(field));
}

export const isWordingName = (name: string): boolean =>
  WORDING.has(bareName(name)) || LANGUAGE.test(name) || meaningOf(name)?.part === 'text';

export const isListName = (name: string): boolean => LISTS.test(name);
