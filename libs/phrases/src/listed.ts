// One line for each file in catalogues/.
export * as en from './catalogues/en';
export * as id from './catalogues/id';
export * as ja from './catalogues/ja';
