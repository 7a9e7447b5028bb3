export { CallError, type CallInput, type CallOutcome, causeOf, type Converted, type Converter } from './call';
export { checkCall, type CheckScope, signingKeyOf } from './definition/check-call';
export {
  type CallDefinition,
  type CallScope,
  prepareCall,
  type PreparedCall,
} from './definition/prepare-call';
export type { Resolver } from './guard/lookup';
export { HttpCaller } from './http-caller';
export { retryAfterMs } from './sending/retry-delay';
export { tokenMasker } from './sending/credentials';
export { showRequest } from './sending/show-request';
export { hostFault, isAmong, secretFault } from './guard/hosts';
export { plainUrlFault } from './guard/plain-url';
export { compilePath, pathFault, type ReplyPath } from './paths/reply-path';
export { readContext } from './paths/read-context';
export { conditionFaults } from './conditions/condition-faults';
export { compares } from './conditions/comparisons';
export { meets } from './conditions/meets';
export { namesCredential, namesCsrfToken } from './sending/credentials';
export { hideCredentials } from './masking/hide-credentials';
export { capped, type StreamListener } from './replies/capped';
export { sampleCookies } from './cookies/jar';
export { showsLoginPage } from './cookies/login-page';
export { withCookies } from './cookies/stored-cookies';
export { isOnlyAnError } from './judging/says-no';
export { findBeside, headerNamedBy } from './paths/beside-the-body';
export { readPrivateKey } from './signing/keys';
export { operatorAgent } from './network/operator-agent';
export { judgeMock } from './judging/judge-mock';
export { judgeFile } from './judging/judge-converted';
export { onOwnOrigin } from './sending/page-path';
export { parseXml, XmlError } from './replies/parse-xml';
