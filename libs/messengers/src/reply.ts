import type { Card } from '@wakil/contracts';
import type { Item, Reference } from '@wakil/nodes';

/** What a press on a button says. It travels as the button's data. */
export type Press =
  /** `key` has at most 16 letters, digits, `-` and `_`. */
  { kind: 'choice'; key: string } | { kind: 'card'; waitId: string; answer: 'yes' | 'no' | 'cancel' };

/** One thing to say in a messenger, before a platform has given it its own form. */
export type Reply =
  | { kind: 'text'; markdown: string; byOperator?: boolean }
  | { kind: 'choices'; options: { label: string; key: string; item?: Item }[] }
  /** A card that waits, or a receipt. One that waits for a login or a form has the `link` to its page. */
  | { kind: 'card'; card: Card; link?: string }
  /** The page on which a secret is typed. */
  | { kind: 'secretLink'; link: string }
  | { kind: 'references'; items: Reference[] };
