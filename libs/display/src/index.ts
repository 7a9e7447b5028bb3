// How a message reads, wherever it is shown. The widget's bundle holds all of this, so it stays small.
export { statusOf } from './card-status';
export { labelOf } from './label-of';
export { readMarkdown } from './markdown/read-blocks';
export { safeLink } from './markdown/safe-link';
export type { Branch, Tree } from './markdown/tree';
