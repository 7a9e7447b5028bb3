// Whether a run may go on, given its facts. Whatever cannot be evaluated refuses.
import { type Decision, type Quote, type ReadRecord, reasonOf } from '@wakil/contracts';
import {
  compareNumbers,
  decimalOf,
  ExpressionError,
  type Path,
  type TextTemplate,
  valueAt,
} from '@wakil/expressions';
import { inOrder, stringifyJson } from '@wakil/json';
import { because, quoted, serverPhrases } from '@wakil/phrases';
import type { Facts } from './facts';
import type { CompiledLimit, CompiledRead, Policy } from './policy';
import { boundedQuoteOf } from './quote';

export interface Refusal {
  /** For the visitor. */
  message: string;
  decision: Decision;
  /** Something could not be looked up or evaluated, so the policy has not said no. */
  isUnchecked?: boolean;
}

/** What a run adds to one limit. */
export interface Share {
  /** The same for all of the action's runs that are added up together. It holds an account or another value. */
  group: string;
  amount: string;
  perMs: number;
  atMost: string;
  /** If there is no room for it. */
  refusal: Refusal;
}

export interface Approval {
  decision: Decision;
  /** The values that call for it, as JSON. The decision has them only masked and shortened. */
  values: string;
}

export type Judgement = { refusal: Refusal } | { quote?: Quote; shares: Share[]; approval?: Approval };

/** The statuses that say nothing about the thing that was asked for. */
const NO_ANSWER = [401, 408, 425, 429];

const phrasesOf = ({ agent }: Policy) => serverPhrases(agent.language).refusals;

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super();
  }
}

/** The builder's `otherwise` is not used here, since it might be untrue. */
function evaluating<Result>(
  policy: Policy,
  facts: Facts,
  name: string,
  part: { source: string; reads: Path[] } | undefined,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw new Refused({
      message: phrasesOf(policy).unchecked,
      decision: facts.decision(name, part, error.reason),
      isUnchecked: true,
    });
  }
}

function orRefusal<Result>(work: () => Result): Result | { refusal: Refusal } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

/** A sentence that cannot be filled still refuses, in Wakil's words. */
function refusalSaying(
  sentence: TextTemplate | undefined,
  usual: string,
  facts: Facts,
  decision: Decision,
): Refusal {
  try {
    return { message: (sentence && facts.fill(sentence)) || usual, decision };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const { fault = error.message, reason = error.reason } = decision;
    return { message: usual, decision: { ...decision, fault, reason } };
  }
}

export function lookupRefusal(policy: Policy, facts: Facts, lookup: CompiledRead, read: ReadRecord): Refusal {
  const { httpStatus = 500, error } = read;
  const usual = httpStatus === 404 ? phrasesOf(policy).notFound : phrasesOf(policy).unchecked;
  const fault = because('policy.lookup_failed', { cause: error ? reasonOf(error) : quoted('') });
  const decision = facts.decision(`lookups.${lookup.name}`, undefined, fault);
  if (error?.code === 'rule_refused')
    return { message: error.message, decision, isUnchecked: error.message === phrasesOf(policy).unchecked };
  const saidNo =
    error?.code === 'invalid_arguments' ||
    (httpStatus < 500 && !NO_ANSWER.includes(httpStatus) && error?.code !== 'unreadable_reply');
  const sentence = saidNo ? lookup.otherwise : undefined;
  return { ...refusalSaying(sentence, usual, facts, decision), isUnchecked: !sentence };
}

/** The first rule that does not hold. */
export const refusalByRules = (policy: Policy, facts: Facts): Refusal | undefined =>
  orRefusal(() => {
    for (const { name, require, otherwise } of policy.rules)
      if (!evaluating(policy, facts, name, require, () => facts.holds(require)))
        return {
          refusal: refusalSaying(
            otherwise,
            phrasesOf(policy).unchecked,
            facts,
            facts.decision(name, require),
          ),
        };
    return undefined;
  })?.refusal;

function holderOf({ by }: CompiledLimit, facts: Facts, account: string): string {
  if (!by && account) return account;
  if (!by) throw new ExpressionError(because('policy.no_account'));
  const value = facts.valueOf(by);
  if (value === null || value === '') throw new ExpressionError(because('policy.bad_key'));
  // Folded like an account's name, so that another spelling is no way round the limit.
  return typeof value === 'string' ? value.normalize('NFKC').trim().toLowerCase() : decimalOf(value);
}

function amountOf(value: unknown): string {
  const amount = decimalOf(value);
  // It would make room for other runs.
  if (amount.startsWith('-')) throw new ExpressionError(because('policy.negative_amount'));
  return amount;
}

function sharesOf(policy: Policy, facts: Facts, limit: CompiledLimit, account: string): Share[] {
  const { name, perMs, count, sum, atMost, by, otherwise } = limit;
  const holder = evaluating(policy, facts, name, by, () => holderOf(limit, facts, account));
  const share = (measure: typeof sum, amount: string, most: number): Share => {
    const refusal = refusalSaying(
      otherwise,
      phrasesOf(policy).overLimit,
      facts,
      facts.decision(name, measure),
    );
    if (compareNumbers(amount, most) > 0) throw new Refused(refusal);
    const group = JSON.stringify([by, measure].map((part) => part?.source.replace(/\s/g, '')).concat(holder));
    return { group, amount, perMs, atMost: decimalOf(most), refusal };
  };
  const amount = sum && evaluating(policy, facts, name, sum, () => amountOf(facts.valueOf(sum)));
  return [
    ...(count ? [share(undefined, '1', count)] : []),
    ...(amount ? [share(sum, amount, atMost ?? 0)] : []),
  ];
}

function approvalOf(policy: Policy, facts: Facts): Approval | undefined {
  const { approval } = policy;
  const when = approval?.when;
  const isNeeded = when ? evaluating(policy, facts, 'approval', when, () => facts.holds(when)) : !!approval;
  if (!isNeeded) return undefined;
  const values = when?.reads
    .filter(([name]) => name !== 'now')
    .map((path) => valueAt(facts.all, path) ?? null);
  return { decision: facts.decision('approval', when), values: stringifyJson(inOrder(values ?? [])) };
}

/**
 * The facts must hold every lookup's result. Whether the shares fit beside other runs' is for the caller to see. There is
 * no quote for a run that has no card.
 */
export function judge(policy: Policy, facts: Facts, account: string, hasCard = true): Judgement {
  const refusal = refusalByRules(policy, facts);
  if (refusal) return { refusal };
  return orRefusal(() => ({
    shares: policy.limits.flatMap((limit) => sharesOf(policy, facts, limit, account)),
    approval: approvalOf(policy, facts),
    quote: hasCard
      ? evaluating(policy, facts, 'confirm', undefined, () => boundedQuoteOf(policy, facts))
      : undefined,
  }));
}
