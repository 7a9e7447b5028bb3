export { ExactNumber, isJsonObject, type Json, type JsonObject, readNumber } from './json-value';
export { JsonError, MAX_NESTING, parseJson } from './parse-json';
export { stringifyJson, textOf, withLongNumbersAsText } from './stringify-json';
