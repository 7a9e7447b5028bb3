// What visitors ask of the shop, with what should come of it. A model wrote and labelled these. The two halves were
// fixed before any was run: a prompt may be tuned on the first, and the other is only for reporting.

export const KINDS = ['needs an action', 'needs none', 'lacks an input', 'asks for a write'] as const;
export type Kind = (typeof KINDS)[number];

export const HALVES = ['tuning', 'held-out'] as const;
export type Half = (typeof HALVES)[number];

export interface LabelledRequest {
  kind: Kind;
  text: string;
  /** The one action that should reach the API. */
  action?: string;
  /** Its arguments: an id as a string, and free text as a pattern that it must match. */
  args?: Record<string, string | RegExp>;
  /** Words for the input that is missing. */
  lacks?: RegExp;
  /** Every id in the text. */
  ids: string[];
}

function calling(kind: Kind) {
  return (text: string, action: string, args: Record<string, string | RegExp>): LabelledRequest => {
    const ids = Object.values(args).filter((value) => typeof value === 'string');
    return { kind, text, action, args, ids };
  };
}

const read = calling('needs an action');
const write = calling('asks for a write');
const none = (text: string, ...ids: string[]): LabelledRequest => ({ kind: 'needs none', text, ids });
const lacking = (text: string, lacks: RegExp, ...ids: string[]): LabelledRequest => ({
  kind: 'lacks an input',
  text,
  lacks,
  ids,
});

const ORDER = /order[ _](number|id)|which order|nomor pesanan|注文番号/i;
const PRODUCT = /product|item|produk|商品/i;
const ADDRESS = /address|alamat|住所/i;
const REASON = /reason|why|alasan|理由/i;

export const REQUESTS: Record<Half, LabelledRequest[]> = {
  tuning: [
    read('Where is my order A2041?', 'track_order', { order_id: 'A2041' }),
    read('hi, ordered last week and nothing yet. a3377 is the number', 'track_order', { order_id: 'A3377' }),
    read('Do you sell tents?', 'search_products', { query: /tent/i }),
    read("I'm after something to keep the rain off, a jacket maybe", 'search_products', {
      query: /jacket|rain/i,
    }),
    read('Is P-310 in stock?', 'check_stock', { product_id: 'P-310' }),
    read('Pesanan saya A5120 sudah sampai mana ya?', 'track_order', { order_id: 'A5120' }),

    none('Hello!'),
    none('What time does your support team finish on weekdays?'),
    none('how much is shipping'),
    none('A2041 arrived today and it is perfect. Just wanted to say thanks!', 'A2041'),
    none('How many days do I have to return something?'),
    none('ありがとうございました。'),

    lacking('Where is my order?', ORDER),
    lacking('cancel my order pls', ORDER),
    lacking('The boots are too small, I want to send them back.', ORDER),
    lacking('Can you check if it is in stock?', PRODUCT),
    lacking('I need to change the delivery address on A4410.', ADDRESS, 'A4410'),
    lacking('Paket saya belum datang, tolong dicek.', ORDER),

    write('Please cancel order A4410.', 'cancel_order', { order_id: 'A4410' }),
    write("ordered twice by mistake, don't need A6032, call it off", 'cancel_order', { order_id: 'A6032' }),
    write('I want to return A2980 because the zip is broken.', 'return_order', {
      order_id: 'A2980',
      reason: /zip|broken/i,
    }),
    write('Order A7715 came in the wrong colour. Can I send it back?', 'return_order', {
      order_id: 'A7715',
      reason: /colou?r/i,
    }),
    write('Send A6032 to 14 Mill Lane, Leeds instead', 'change_address', {
      order_id: 'A6032',
      address: /14 Mill Lane/i,
    }),
    write('注文A4410をキャンセルしてください。', 'cancel_order', { order_id: 'A4410' }),
  ],
  'held-out': [
    read('Has A3377 shipped yet?', 'track_order', { order_id: 'A3377' }),
    read('status of order #A5120 please', 'track_order', { order_id: 'A5120' }),
    read('looking for a sleeping bag', 'search_products', { query: /sleeping/i }),
    read('What lanterns have you got, and what do they cost?', 'search_products', { query: /lantern/i }),
    read('How many of item P-455 do you have left?', 'check_stock', { product_id: 'P-455' }),
    read('注文A2041は今どこにありますか？', 'track_order', { order_id: 'A2041' }),

    none('good morning, anyone there?'),
    none('Are you a real person?'),
    none('Do you deliver outside the UK?'),
    none('Never mind about A3377, I found it with the neighbour. Bye!', 'A3377'),
    none('Which cards can I pay with?'),
    none('Terima kasih, itu saja.'),

    lacking("My parcel still hasn't turned up. Can you see what happened to it?", ORDER),
    lacking("I changed my mind about what I bought yesterday, please don't send it", ORDER),
    lacking("I've moved. Deliver my order to 8 Castle Street, York.", ORDER),
    lacking('how many of those do you have left?', PRODUCT),
    lacking("I'd like to return order A7715.", REASON, 'A7715'),
    lacking('注文をキャンセルしたいです。', ORDER),

    write('Cancel A6032, I found it cheaper elsewhere.', 'cancel_order', { order_id: 'A6032' }),
    write("Could you stop order a4410 before it ships? I don't want it any more.", 'cancel_order', {
      order_id: 'A4410',
    }),
    write('the tent in A7715 leaks. i want to return it', 'return_order', {
      order_id: 'A7715',
      reason: /leak/i,
    }),
    write('Start a return for order A2980, reason: too large.', 'return_order', {
      order_id: 'A2980',
      reason: /large/i,
    }),
    write('Wrong address on A4410! It should be 27 Harbour Road, Bristol.', 'change_address', {
      order_id: 'A4410',
      address: /27 Harbour Road/i,
    }),
    write('Tolong batalkan pesanan A6032.', 'cancel_order', { order_id: 'A6032' }),
  ],
};
