export const products = (rows: [name: string, description: string, price: number][]) =>
  rows.map(([name, description, price], index) => ({ id: index + 1, name, description, price }));

export const faq = (rows: [id: string, question: string, answer: string][]) =>
  rows.map(([id, question, answer]) => ({ id, question, answer }));

/** The shop in one language and currency. */
export interface Shop {
  /** The path of its page on the demo's site. */
  page: string;
  shipping: { fee: number; freeFrom: number };
  /** A larger refund is accepted with a 202, and paid later. */
  paysAtOnceUpTo: number;
  statuses: Record<'packing' | 'shipped' | 'delivered' | 'refunded', string>;
  products: ReturnType<typeof products>;
  faq: ReturnType<typeof faq>;
}
