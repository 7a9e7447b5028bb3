// Reads values as people type them in English, Indonesian and Japanese.
export { type Command, commandIn } from './commands';
export { emailsIn, phonesIn, readEmail, readPhone, regionOf } from './contacts';
export { datesIn, type DateSetting, readDate } from './dates';
export { numbersIn, readTypedNumber } from './numbers';
export { isQualified } from './qualifiers';
export { foldText, plainForms, type Reading } from './text';
