export type * from './platform';
export type * from './reply';
