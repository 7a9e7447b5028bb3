const GOODS = [
  ['Trail backpack', 'A waterproof 28-litre hiking backpack with a padded laptop sleeve.', 89],
  ['Steel bottle', 'An insulated bottle that keeps drinks cold for a day and hot for twelve hours.', 24],
  ['Camp lantern', 'A rechargeable lantern with three brightness levels and a USB-C port.', 32],
  ['Two-person tent', 'A three-season tent of 1.8 kg that one person can pitch in five minutes.', 219],
  ['Down sleeping bag', 'Warm to five degrees below freezing, and packs to the size of a loaf.', 165],
  ['Rain jacket', 'A breathable shell with taped seams and a hood that fits over a helmet.', 120],
  ['Merino socks', 'Two pairs of cushioned wool socks that resist blisters on long walks.', 19],
  ['Pocket stove', 'A folding gas burner that boils a litre of water in four minutes.', 45],
  ['Trekking poles', 'A pair of telescopic aluminium poles with cork grips.', 58],
  ['Coffee press', 'An unbreakable travel press that brews two cups of coffee.', 27],
  ['Hammock', 'A nylon hammock with tree straps and a mosquito net.', 49],
  ['Solar charger', 'A folding 20-watt panel that charges two phones at once.', 74],
] as const;

export const PRODUCTS = GOODS.map(([name, description, price], index) => ({
  id: index + 1,
  name,
  description,
  price,
}));

/** Gives each entry the address of its place on the demo's own pages. */
export const linked = <Entry extends { id: number }>(entries: Entry[], prefix: string) =>
  entries.map((entry) => ({ ...entry, link: `${prefix}${entry.id}` }));

const faq = (entries: [string, string][]) =>
  entries.map(([question, answer], index) => ({ id: index + 1, question, answer }));

export const SHOP_FAQ = faq([
  ['How do I return an item?', 'Returns are free within 30 days of delivery. Give us the order number.'],
  ['When do I get my refund?', 'A refund reaches your card within five days of the parcel reaching us.'],
  ['What does shipping cost?', 'Shipping is $5, and free for orders of $60 or more.'],
  ['How long does delivery take?', 'Two to four working days. An order can be tracked by its number.'],
  ['Is there a warranty?', 'Tents and backpacks are covered for five years, and all else for two.'],
]);

export const BANK_FAQ = faq([
  ['What is the fee for a transfer?', 'Transfers between accounts at this bank are free.'],
  ['What does an account cost?', 'The monthly fee is Rp 10,000, waived above a balance of Rp 5,000,000.'],
  ['I lost my card. What now?', 'Block the card in the app. A replacement arrives in three working days.'],
  ['When are branches open?', 'Monday to Friday, from 8:00 to 15:00.'],
]);

export const ORDERS = [
  { id: 'A1001', status: 'shipped', items: ['Trail backpack', 'Steel bottle'], total: 113 },
  { id: 'A1002', status: 'delivered', items: ['Camp lantern'], total: 37 },
  { id: 'A1003', status: 'packing', items: ['Two-person tent'], total: 219 },
];
