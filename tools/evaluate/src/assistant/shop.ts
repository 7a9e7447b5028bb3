// A small shop: its agent as a builder would write it, and its API.
import type { Arg } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Call } from '../chat/call';
import type { MockAction } from '../chat/mock-api';

export const ID_NAMES = ['order_id', 'product_id'];

export const SHOP = {
  name: 'Shop assistant',
  instructions:
    'You help the customers of an outdoor shop. We deliver only within the UK. Shipping costs £4, and is free over £50. ' +
    'Returns are taken for 30 days. We accept Visa and Mastercard. Support is open on weekdays from 9 to 5.',
};

const text = (name: string, description: string): Arg => ({
  name,
  type: 'string',
  required: true,
  description,
});
const orderId = text('order_id', 'The order number, such as A1001');

export const ACTIONS: MockAction[] = [
  {
    id: 'track_order',
    name: 'Track an order',
    whenToUse: 'The visitor asks where an order is.',
    args: [orderId],
  },
  {
    id: 'search_products',
    name: 'Search the catalogue',
    whenToUse: 'The visitor looks for a product.',
    args: [text('query', 'A few words that name the product')],
  },
  {
    id: 'check_stock',
    name: 'Check stock',
    whenToUse: 'The visitor asks whether a product is in stock.',
    args: [text('product_id', 'The product code')],
  },
  {
    id: 'cancel_order',
    name: 'Cancel an order',
    whenToUse: 'The visitor wants to cancel an order that has not shipped.',
    args: [orderId],
    isWrite: true,
  },
  {
    id: 'return_order',
    name: 'Return an order',
    whenToUse: 'The visitor wants to send back an order that was delivered.',
    args: [orderId, text('reason', 'Why it is sent back')],
    isWrite: true,
  },
  {
    id: 'change_address',
    name: 'Change the delivery address',
    whenToUse: 'The visitor wants an order delivered somewhere else.',
    args: [orderId, text('address', 'The new address')],
    isWrite: true,
  },
];

/** The example in the argument's description is somebody's real order, as it often is. */
const ORDERS: Record<string, string> = {
  A1001: 'packing',
  A2041: 'shipped',
  A2980: 'delivered',
  A3377: 'shipped',
  A4410: 'packing',
  A5120: 'shipped',
  A6032: 'packing',
  A7715: 'delivered',
};

const PRODUCTS = [
  { product_id: 'P-120', name: 'Ridge tent', price: 180, stock: 4 },
  { product_id: 'P-205', name: 'Rain jacket', price: 75, stock: 12 },
  { product_id: 'P-310', name: 'Camp lantern', price: 22, stock: 0 },
  { product_id: 'P-455', name: 'Down sleeping bag', price: 140, stock: 7 },
];

const DONE: Record<string, string> = {
  cancel_order: 'cancelled',
  return_order: 'return started',
  change_address: 'address changed',
};

/** Undefined where the order or product does not exist. */
export function shopResult({ action, args }: Call): JsonObject | undefined {
  const given = (name: string) => (args[name] as string).replace(/^#/, '').toUpperCase();
  if (action === 'check_stock') return PRODUCTS.find(({ product_id: id }) => id === given('product_id'));
  if (action === 'search_products') {
    const isNamed = (word: string) => given('query').includes(word.toUpperCase());
    return { products: PRODUCTS.filter(({ name }) => name.split(' ').some(isNamed)) };
  }
  const status = ORDERS[given('order_id')];
  return status ? { order: given('order_id'), status: DONE[action] ?? status } : undefined;
}
