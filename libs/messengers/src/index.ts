export { apiUrlOf } from './api-urls';
export { hasForm, isNews, repeats } from './cards';
export { passagesOf } from './passages';
export type * from './platform';
export { PLATFORMS } from './platforms';
export type * from './reply';
export { inGroups } from './text/split';
