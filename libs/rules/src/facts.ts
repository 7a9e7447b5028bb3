import type { Checks, Decision } from '@wakil/contracts';
import {
  Budget,
  type Expression,
  type Path,
  TextBudget,
  type TextTemplate,
  valueAt,
} from '@wakil/expressions';
import { type Json, type JsonObject, stringifyJson } from '@wakil/json';
import { type Reason, wordReason } from '@wakil/phrases';
import { HIDDEN, hideSensitive } from '@wakil/placeholders';
import type { Policy } from './policy';

/** A longer value is not repeated in a decision. The lookup that it came from is on record whole. */
const MAX_VALUE_CHARACTERS = 500;

interface Given {
  args: JsonObject;
  /** With the sensitive ones masked. Worked out unless given. */
  shownArgs?: JsonObject;
  context?: JsonObject;
  now?: Date;
}

const nameOf = (path: Path) =>
  path.map((step, at) => (typeof step === 'number' ? `[${step}]` : at ? `.${step}` : step)).join('');

function shortened(value: unknown): Json {
  if (value instanceof Date) return value.toISOString();
  const text = stringifyJson(value);
  return text.length > MAX_VALUE_CHARACTERS
    ? `${text.slice(0, MAX_VALUE_CHARACTERS).toWellFormed()}…`
    : (value as Json);
}

/** What one evaluation of a policy reads, and as much of that as may be shown or logged. */
export class Facts {
  readonly budget = new Budget();
  readonly textBudget = new TextBudget();
  /** For expressions, and for the arguments of lookups. */
  readonly all: Record<string, unknown>;
  /** For texts and the log. */
  readonly shown: Record<string, unknown>;
  private readonly visible: JsonObject = {};
  private readonly now: Date;

  constructor(
    private readonly policy: Policy,
    { args, shownArgs = hideSensitive(policy.args, args), context = {}, now = new Date() }: Given,
  ) {
    const masked: JsonObject = {};
    for (const name of policy.context) {
      if (context[name] === undefined) continue;
      if (policy.agent.context?.visible?.includes(name)) this.visible[name] = context[name];
      else masked[name] = HIDDEN;
    }
    this.now = now;
    this.all = { args, context, now };
    this.shown = { args: shownArgs, context: { ...masked, ...this.visible }, now };
  }

  /** A lookup's result, or a reply. */
  add(name: string, value: Json | undefined): this {
    this.all[name] = this.shown[name] = value ?? null;
    return this;
  }

  holds(expression: Expression): boolean {
    return expression.holds(this.all, this.budget);
  }

  valueOf(expression: Expression): unknown {
    return expression.value(this.all, this.budget);
  }

  /** As a visitor may read it. */
  fill(template: TextTemplate): string {
    return template.text(this.shown, this.textBudget).trim();
  }

  /** Whether the path leads to something that is masked wherever it is shown. */
  isHidden([name, member]: Path): boolean {
    const path = member === undefined ? [name as string] : [name as string, member];
    return stringifyJson(valueAt(this.all, path)) !== stringifyJson(valueAt(this.shown, path));
  }

  decision(by: string, part?: { source: string; reads: Path[] }, reason?: Reason): Decision {
    const values = (part?.reads ?? []).flatMap((path) => {
      const value =
        valueAt(this.shown, path) ??
        (valueAt(this.all, path) === undefined ? undefined : this.isHidden(path) ? HIDDEN : null);
      return value === undefined ? [] : [[nameOf(path), shortened(value)] as const];
    });
    return {
      by,
      expression: part?.source,
      values: Object.fromEntries(values),
      fault: reason && wordReason(reason),
      reason,
    };
  }

  /** For the log. */
  checks(lookups?: Checks['lookups'], decision?: Decision): Checks {
    const context = this.policy.context.length ? this.visible : undefined;
    return { now: this.now.toISOString(), context, lookups, decision };
  }
}
