export * from './languages';
export { maskReason } from './mask-reason';
export { because, type FaultCode, paramsIf, quoted, type Reason, withAdvice } from './reason';
export { wordReason } from './word-reason';
