// An action's lookups, rules, limits, card, approval and settling, parsed once.
import {
  type Action,
  type Agent,
  type Arg,
  DEFAULT_APPROVAL_FOR,
  DEFAULT_SETTLE,
  durationMs,
  type Fault,
  faultAt,
  type Limit,
} from '@wakil/contracts';
import {
  compileExpression,
  compileText,
  type Expression,
  ExpressionError,
  localeOf,
  type Path,
  type TextTemplate,
} from '@wakil/expressions';
import { type ArgsTemplate, compileArgs, readsOf } from './args-template';

/** A lookup, or the status action. */
export interface CompiledRead {
  name: string;
  actionId: string;
  args: ArgsTemplate;
  /** The lookups that its arguments draw on. */
  after: string[];
  otherwise?: TextTemplate;
}

export interface CompiledLimit extends Pick<Limit, 'count' | 'atMost'> {
  name: string;
  perMs: number;
  sum?: Expression;
  by?: Expression;
  otherwise?: TextTemplate;
}

export interface CompiledSettle {
  read?: CompiledRead;
  everyMs: number;
  forMs: number;
  pending?: Expression;
  completed?: Expression;
  failed?: Expression;
  /** The variables that it reads. */
  needs: string[];
}

/** Where an expression or a text stands, which decides what it may read. */
export type Place = 'rule' | 'shown' | 'lookup' | 'settle';

export interface Part {
  path: string;
  place: Place;
  compiled: Expression | TextTemplate;
}

export interface Policy {
  agent: Agent;
  action: Action;
  /** The action's arguments, with those that its request implies. */
  args: Arg[];
  lookups: CompiledRead[];
  rules: { name: string; require: Expression; otherwise: TextTemplate }[];
  limits: CompiledLimit[];
  title: TextTemplate;
  rows?: { label: TextTemplate; value: TextTemplate }[];
  approval?: { when?: Expression; forMs: number };
  settle?: CompiledSettle;
  /** The context fields that it reads. */
  context: string[];
  parts: Part[];
  /** Of the parts that could not be parsed. */
  faults: Fault[];
}

/** Whether it has any of the settings that need a policy. */
export const hasPolicySettings = ({ lookups, rules, limits, approval, settle, confirm }: Action): boolean =>
  !!(lookups ?? rules ?? limits ?? approval ?? settle ?? confirm?.rows);

/** An action with no policy takes the short way. */
export const hasPolicy = (action: Action): boolean =>
  hasPolicySettings(action) || /\{[{%]/.test(action.confirm?.title ?? '');

/** The actions that its lookups and its settling call. */
export const readActionIds = ({ lookups = {}, settle }: Action): string[] =>
  [...Object.values(lookups), settle].flatMap((read) => read?.action ?? []);

const namesIn = (reads: Path[]) => [...new Set(reads.map(([name]) => name as string))];

const lengthOf = (duration: string) => durationMs(duration) as number;

/** Parses each part, and notes it. One with a fault is replaced, so that the other faults are found too. */
function newParser(agent: Agent) {
  const locale = localeOf(agent);
  const parts: Part[] = [];
  const faults: Fault[] = [];
  function parse<Compiled extends Part['compiled']>(
    path: string,
    place: Place,
    compile: () => Compiled,
    instead: () => Compiled,
  ) {
    try {
      const compiled = compile();
      parts.push({ path, place, compiled });
      return compiled;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      faults.push(faultAt(path, error.reason));
      return instead();
    }
  }
  const cel = (source: string, path: string, place: Place = 'rule', gives: 'boolean' | 'value' = 'boolean') =>
    parse(
      path,
      place,
      () => compileExpression(source, locale.timeZone, gives),
      () => compileExpression('null', locale.timeZone, 'value'),
    );
  const text = (source: string, path: string, place: Place = 'shown') =>
    parse(
      path,
      place,
      () => compileText(source, locale),
      () => literal(source),
    );
  return { parts, faults, cel, text };
}

const literal = (source: string): TextTemplate => ({
  source,
  reads: [],
  text: () => source,
  value: () => source,
});

const ifGiven = <Given, Made>(given: Given | undefined, make: (given: Given) => Made) =>
  given === undefined ? undefined : make(given);

export function policyOf(agent: Agent, action: Action, args: Arg[]): Policy {
  const { parts, faults, cel, text } = newParser(agent);
  const { lookups = {}, rules = [], limits = [], confirm = {} } = action;

  function readOf(name: string, actionId: string, given: object, path: string, place: Place): CompiledRead {
    const template = compileArgs({ ...given }, `${path}.args`, (source, at) => text(source, at, place));
    const after = namesIn(readsOf(template)).filter((other) => Object.hasOwn(lookups, other));
    return { name, actionId, args: template, after };
  }

  const settle = ifGiven(action.settle, (setting): CompiledSettle => {
    const condition = (name: 'pending' | 'completed' | 'failed') =>
      ifGiven(setting[name], (source) => cel(source, `settle.${name}`, 'settle'));
    return {
      read: ifGiven(setting.action, (id) => readOf('settle', id, setting.args ?? {}, 'settle', 'settle')),
      everyMs: lengthOf(setting.every ?? DEFAULT_SETTLE.every),
      forMs: lengthOf(setting.for ?? DEFAULT_SETTLE.for),
      pending: condition('pending'),
      completed: condition('completed'),
      failed: condition('failed'),
      needs: namesIn(parts.flatMap(({ compiled }) => compiled.reads)),
    };
  });

  const policy = {
    lookups: Object.entries(lookups).map(([name, lookup]) => ({
      ...readOf(name, lookup.action, lookup.args ?? {}, `lookups.${name}`, 'lookup'),
      otherwise: ifGiven(lookup.otherwise, (source) => text(source, `lookups.${name}.otherwise`)),
    })),
    rules: rules.map((rule, index) => ({
      name: rule.id ?? `rules[${index}]`,
      require: cel(rule.require, `rules[${index}].require`),
      otherwise: text(rule.otherwise, `rules[${index}].otherwise`),
    })),
    limits: limits.map((limit, index) => ({
      name: limit.id ?? `limits[${index}]`,
      perMs: lengthOf(limit.per),
      count: limit.count,
      atMost: limit.atMost,
      sum: ifGiven(limit.sum, (source) => cel(source, `limits[${index}].sum`, 'rule', 'value')),
      by: ifGiven(limit.by, (source) => cel(source, `limits[${index}].by`, 'rule', 'value')),
      otherwise: ifGiven(limit.otherwise, (source) => text(source, `limits[${index}].otherwise`)),
    })),
    title: ifGiven(confirm.title, (source) => text(source, 'confirm.title')) ?? literal(action.name),
    rows: confirm.rows?.map(({ label, value }, index) => ({
      label: text(label, `confirm.rows[${index}].label`),
      value: text(value, `confirm.rows[${index}].value`),
    })),
    approval: ifGiven(action.approval, (setting) => ({
      when: ifGiven(setting.when, (source) => cel(source, 'approval.when')),
      forMs: lengthOf(setting.for ?? DEFAULT_APPROVAL_FOR),
    })),
  };
  const reads = parts.flatMap(({ compiled }) => compiled.reads);
  const context = [
    ...new Set(reads.flatMap(([name, field]) => (name === 'context' && field ? String(field) : []))),
  ];
  return { agent, action, args, ...policy, settle, context, parts, faults };
}
