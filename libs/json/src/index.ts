export { inOrder } from './in-order';
export { limitPassedBy } from './expansion';
export { ExactNumber, isJsonObject, type Json, type JsonObject, readNumber } from './json-value';
export { JsonError, MAX_NESTING, parseJson } from './parse-json';
export { stringifyJson, textOf, withLongNumbersAsText } from './stringify-json';
export { type PackedJson, packJson, unpacking, unpackJson } from './packed-json';
export { printOnce, printWith, printWithResult } from './print-once';
export { atOnce, mapping, type Steps } from './steps';
