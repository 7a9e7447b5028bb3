import type { JsonObject } from '@wakil/json';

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
const PUBLIC = new Set<string>(Object.entries(PUBLIC_NAMES).flat(2));
/** What holds the words or the number of a field that has members: `price.amount`, `title.rendered`, XHTML. */
const WORDING = words(
  '#text value amount currency name title label text rendered html plain href plaintext markdown processed blocks children section div p span a b i em strong code pre blockquote table thead tbody tr td th ul ol li h1 h2 h3 h4 h5 h6',
);
const LANGUAGE = /^(ar|de|en|es|fr|hi|id|it|ja|ko|ms|nl|pt|ru|th|tr|vi|zh)([-_][a-z]{2,4})?$/i;
const LISTS =
  /^(items?|data|results?|records?|entry|entries|rows?|hits|edges|nodes?|value|list|docs|products?|goods)$/i;

const RANKS = new Map(
  Object.entries(NAMES).flatMap(([part, names]) =>
    names.split(' ').map((name, rank) => [name, { part: part as RecordPart, rank }] as const),
  ),
);

// Each record of a source has the same few names, and a sync reads a million records.
const bareNames = new Map<string, string>();

/** A name whatever its case and its separators, and without a feed's prefix. */
export function bareName(name: string): string {
  let bare = bareNames.get(name);
  if (bare !== undefined) return bare;
  bare = name
    .replace(/^(dc|g|atom|opensearch):/i, '')
    .toLowerCase()
    .replace(/[@:_\s-]/g, '');
  if (bareNames.size >= 5000) bareNames.clear();
  if (name.length <= 200) bareNames.set(name, bare);
  return bare;
}

const meaningOf = (name: string) => RANKS.get(bareName(name));

/** The names of an item's members that may hold a part, the likeliest first. */
export const namesFor = (item: JsonObject, part: RecordPart): string[] =>
  Object.keys(item)
    .filter((name) => meaningOf(name)?.part === part)
    .sort((one, other) => (meaningOf(one)?.rank ?? 0) - (meaningOf(other)?.rank ?? 0));

const NAMELIKE = /(name|title|名|名称)$|^(nama|judul)/;

/** A member such as `branch_name`, if it is an item's only text. Beside other text it may be a supplier's name. */
export function onlyNameIn(item: JsonObject): string[] {
  const [id] = namesFor(item, 'id');
  const texts = Object.keys(item).filter(
    (name) => name !== id && !/^(number|boolean)$/.test(typeof item[name]),
  );
  return texts.length === 1 ? texts.filter((name) => NAMELIKE.test(bareName(name))) : [];
}

export const isPublicName = (name: string): boolean => PUBLIC.has(bareName(name));

export const isWordingName = (name: string): boolean =>
  WORDING.has(bareName(name)) || LANGUAGE.test(name) || meaningOf(name)?.part === 'text';

export const isListName = (name: string): boolean => LISTS.test(name);
