export type * from './platform';
export { apiUrlOf, PLATFORMS } from './platforms';
export type * from './reply';
