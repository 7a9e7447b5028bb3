// What people call the columns of a table. They are compared as `columnName` writes them.

/** For each part of a record, the likeliest first. They count after the names that APIs use. */
export const COLUMN_NAMES = {
  id: 'productcode itemcode kodebarang kodeproduk 品番 商品番号 商品id 製品コード',
  title:
    'producttitle itemtitle servicename questions namaitem namamenu namalayanan tanya 製品名 商品名称 サービス名 メニュー名 ご質問 質問内容 よくある質問 題名 見出し 名称 product item produk barang menu service layanan topic topik 商品 品目 メニュー 項目',
  text: 'answers productdescription itemdescription deskripsiproduk deskripsibarang jawab penjelasan uraian rincian 回答内容 ご回答 答え 商品説明 説明文 詳細 概要',
  url: 'productlink pageurl linkproduk 商品url',
};

/** Not `unit price` or `単価`, which in a stock list is often what the company paid. */
export const PUBLIC_COLUMNS = {
  price: 'sellingprice retailprice hargajual hargaeceran 販売価格 税込価格 税抜価格 売価 定価 料金',
  stock:
    'qty quantity stockqty stockquantity kuantitas jumlahstok sisastok stokbarang 数量 在庫数 在庫数量 在庫状況',
  sku: 'productcode itemcode kodebarang kodeproduk 品番 商品番号 商品コード 製品コード',
  brand: 'brandname ブランド名',
  category: 'productcategory kategoriproduk kategoribarang 商品カテゴリ 商品カテゴリー',
  date: '公開日',
};

/** A currency, a unit, a format or a word on tax. Any other remark may change the meaning, as in `Price (cost)`. */
const REMARK =
  /^(rp|idr|rupiah|usd|eur|gbp|jpy|sgd|myr|rm|aud|yen|円|\p{Sc}|pcs|pc|units?|buah|個|点|税込み?|税抜き?|税別|(incl?|excl?)(uding)?(tax|vat|gst)|termasukppn|html|required|wajib|必須)+$/u;

/** `Harga (Rp)` as `harga`, and `価格（税込）` as `価格`. */
export function columnName(name: string): string {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.,:*・、-]/g, '');
  const [, stem = plain, remark = ''] = /^([^([【]+)[([【]([^([【]+)[)\]】]$/.exec(plain) ?? [];
  return REMARK.test(remark) ? stem : plain.replace(/(?<=^(?:harga|price))(?:rp|idr|usd|eur|jpy)$/, '');
}
