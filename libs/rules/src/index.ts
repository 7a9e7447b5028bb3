export { fillArgs } from './args-template';
export { Facts } from './facts';
export { judge, type Judgement, lookupRefusal, type Refusal, refusalByRules, type Share } from './judge';
export { type CompiledRead, hasPolicy, type Policy, policyOf, readActionIds } from './policy';
export { onlyReads, policyFaults, RESERVED } from './policy-faults';
export { publishedPolicy } from './published-policy';
export { plainQuote, quoteOf } from './quote';
export { isPending, statusOf } from './settling';
