import { faq, products, type Shop } from './shop';

export const ENGLISH_SHOP: Shop = {
  page: '/',
  shipping: { fee: 5, freeFrom: 60 },
  paysAtOnceUpTo: 100,
  statuses: { packing: 'being packed', shipped: 'on its way', delivered: 'delivered', refunded: 'refunded' },
  products: products([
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
  ]),
  faq: faq([
    [
      'return-period',
      'How long do I have to return something?',
      'Any item can be returned within 30 days of delivery, for a fault or a change of mind.',
    ],
    [
      'return-cost',
      'Is return shipping free?',
      'Yes. We pay the postage, and email a prepaid label to send the item back.',
    ],
    [
      'refund-time',
      'When does a refund arrive?',
      'A refund takes up to five days to show on your card. Our staff check those above $100 first.',
    ],
    [
      'shipping-cost',
      'How much does shipping cost?',
      'The delivery fee is $5. Shipping is free for orders of $60 or more.',
    ],
    [
      'delivery-time',
      'How long does delivery take?',
      'We ship within a day, and delivery is fast: two to four working days.',
    ],
    [
      'warranty',
      'Is there a warranty?',
      'Yes. Everything is guaranteed for two years, and a tent or a backpack for five.',
    ],
    [
      'payment',
      'Which payment methods work here?',
      'We accept Visa and Mastercard credit or debit cards, PayPal and Apple Pay.',
    ],
  ]),
};
