import { Injectable } from '@nestjs/common';
import type { ReadRecord } from '@wakil/contracts';
import { type CompiledRead, Facts, judge, type Judgement, lookupRefusal, type Policy } from '@wakil/rules';
import type { Step, StepResult } from '../steps/step';
import { hasCard } from '../steps/under-policy';
import { isLeftBehind } from '../steps/whose-run';
import { ShareLedger } from '../storage/share-ledger';
import { type Reading, Reads } from './reads';
import { contextOf } from './visitor-calls';
import { Situations } from './situations';
import { Visitors } from './visitors';

/** Evaluates a run's policy on fresh data. */
@Injectable()
export class Checker {
  constructor(
    private readonly reads: Reads,
    private readonly ledger: ShareLedger,
    private readonly visitors: Visitors,
    private readonly situations: Situations,
  ) {}

  async check({ run, situation, login }: Extract<Step, { kind: 'check' }>): Promise<StepResult> {
    const policy = situation.target.policy as Policy;
    const args = run.internal.args ?? {};
    const facts = new Facts(policy, { args, shownArgs: run.personal.args, context: contextOf(run, login) });
    let lookups: Record<string, ReadRecord> | undefined;
    if (policy.lookups.length) {
      const found = await this.lookUp({ run, policy, facts, login });
      if (login && found.isStale) return { kind: 'lookupStale', run, login };
      // While a slow lookup was made, the visitor may have left, or a builder published a rule or stopped the action.
      const visitor = situation.visitor && (await this.visitors.of(run));
      const hasLeft = isLeftBehind(run, visitor) || (login && visitor?.login?.id !== login.id);
      if (hasLeft || this.situations.isOutdated(run, situation)) return { kind: 'identified', run, visitor };
      lookups = found.records;
    }
    const failed = policy.lookups.find(({ name }) => lookups?.[name]?.error);
    let judgement: Judgement = failed
      ? { refusal: lookupRefusal(policy, facts, failed, lookups?.[failed.name] as ReadRecord) }
      : judge(policy, facts, run.internal.preview ? 'preview' : (login?.account ?? ''), hasCard(run, policy));
    // A visitor is not asked for a yes that a limit would refuse. After the yes, saving the run decides.
    if ('shares' in judgement && judgement.shares.length && !run.internal.preview && !run.data.confirmedBy) {
      const refusal = await this.ledger.refusalFor(run, judgement.shares);
      if (refusal) judgement = { refusal };
    }
    const results =
      lookups &&
      Object.fromEntries(Object.entries(lookups).map(([name, { result = null }]) => [name, result]));
    const evaluation = { judgement, checks: facts.checks(lookups), results };
    return { kind: 'assessed', run, situation: { ...situation, evaluation } };
  }

  /** Side by side, but each after those that its arguments draw on. */
  private async lookUp(reading: Reading): Promise<{ records: Record<string, ReadRecord>; isStale: boolean }> {
    const { lookups } = reading.policy;
    const records: Record<string, ReadRecord> = {};
    const begun = new Map<CompiledRead, Promise<boolean>>();
    let isStale = false;
    const make = async (lookup: CompiledRead): Promise<boolean> => {
      const earlier = await Promise.all(lookups.filter(({ name }) => lookup.after.includes(name)).map(once));
      if (earlier.includes(false)) return false;
      const made = await this.reads.make(lookup, reading);
      isStale ||= made.isStale;
      records[lookup.name] = made.record;
      if (!made.record.error) reading.facts.add(lookup.name, made.record.result);
      return !made.record.error;
    };
    const once = (lookup: CompiledRead): Promise<boolean> => {
      if (!begun.has(lookup)) begun.set(lookup, make(lookup));
      return begun.get(lookup) as Promise<boolean>;
    };
    await Promise.all(lookups.map(once));
    return { records, isStale };
  }
}
