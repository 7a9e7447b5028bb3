export { choiceFor } from './behaviour/choices';
export { recordReference } from './behaviour/references';
export type * from './definition/fields';
export type { Answers, Exit, NodeIcon } from './definition/node-type';
export type * from './definition/turn';
export * from './node-types';
export { MAX_WAIT_SECONDS, WAIT_SECONDS } from './types/handoff';
export { MIN_SCORE } from './types/search';
