export { startTracing } from './start-tracing';
export { beginSpan, currentTrace, traced } from './traces';
