export * from './languages';
export { maskReason } from './mask-reason';
export { because, type FaultCode, paramsIf, quoted, type Reason, withAdvice } from './reason';
export { reword, wordReason } from './word-reason';
export type { Named } from './wording';
