export { type Language, LANGUAGES } from '@wakil/phrases';
