export { isBlank } from './args/blank';
export { checkArgs } from './args/check-args';
export { declarationFaults } from './args/declaration-faults';
export { withDeclaredShapes } from './args/declared-shapes';
export { compilePattern } from './args/pattern';
export { HIDDEN, hideSensitive, sensitiveValues } from './args/sensitive';
export { mediaKind } from './bodies/media-kind';
export { xmlFault } from './bodies/xml-syntax';
export { isCredentialHeader, LOGIN_COOKIE } from './templates/header-names';
export { type FilledRequest, parseRequest, type RequestTemplate } from './requests/request-template';
export { secretsNamed } from './templates/secrets-named';
export type { ComputedSource, Placeholder } from './templates/template-reader';
export { UnsendableValue, type Values } from './templates/values';
export { argsSchema } from './args/args-schema';
export { isIdName } from './args/id-names';
export { withDeclaredNames } from './args/tool-names';
export { CARD_WORD, asksForOtherNumber, cardNumbersIn } from './credentials/card-numbers';
export { credentialsIn } from './credentials/in-text';
export { credentialTest, isCursorName, isStandIn, type ValueTest, wordsOf } from './credentials/names';
export { FreeSecretNames, MAX_SECRET_STEM, secretStem } from './credentials/secret-names';
export { CREDENTIAL_SHAPE } from './credentials/shapes';
export { joinSpans, replaceSpans, type Span } from './credentials/spans';
export {
  modelWithSecret,
  type NameSecret,
  type TypedCredential,
  typedFaults,
  typedIn,
  withSecrets,
} from './credentials/typed-in-request';
