import { wordsOf } from '../credentials/names';

const ID = '(id|uuid|guid|ulid|sku|iban|isbn|imei|pnr|msisdn|identifier|resi|rekening|norek|nik|npwp)s?';
/** A number or a code identifies one of these. `page_number` and `country_code` are for the model to work out. */
const THING =
  '(account|acct|order|invoice|bill|receipt|customer|client|member|membership|user|employee|card|phone|mobile|policy|claim|contract|ticket|case|booking|reservation|confirmation|flight|tracking|shipment|parcel|transaction|payment|transfer|loan|serial|product|item|part|passport|licen[cs]e|reference|routing|voucher|coupon|promo|discount|store|branch)';
const THING_IN_INDONESIAN =
  '(rek|rekening|akun|pesanan|faktur|tagihan|pelanggan|anggota|kartu|hp|telepon|telp|ponsel|polis|tiket|pemesanan|resi|transaksi|pembayaran|produk|barang|seri|kupon|va|ktp)';

const ID_NAMES = [
  `(^|_)${ID}(_?\\d+|_list)?$`,
  // A bare `reference` is often the caller's to make up.
  '_ref(erence)?s?$',
  // `id_pesanan`, but not `id_type`.
  '^id_(?!(type|kind|format|prefix|field)$)',
  `(^|_)${THING}_?(ids?|numbers?|no|nos|num|nr|codes?)(_?\\d+)?$`,
  `(^|_)(no|nomor|nomer|kode)_?(${THING_IN_INDONESIAN}|${THING})(_|$)`,
  '(?<!ページ|頁|郵便|行|列)番号$|(商品|製品|品目|顧客|会員|予約|店舗|支店|クーポン)コード$|[^a-z\\d_]id$|品番$',
].map((pattern) => new RegExp(pattern));

/** Standard names that a model knows, such as `Asia/Tokyo`. */
const KNOWN_TO_ALL = /(^|_)(time_?zone|tz|locale|language|lang|currency|country)_id$/;

/** Whether an argument or a field of this name holds an identifier. */
export function isIdName(name: string): boolean {
  const words = wordsOf(name.normalize('NFKC'));
  return ID_NAMES.some((pattern) => pattern.test(words)) && !KNOWN_TO_ALL.test(words);
}
