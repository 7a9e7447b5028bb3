export { startTracing, type Tracing } from './start-tracing';
export { beginSpan, currentTrace, traced } from './traces';
