import type { Arg, Quote } from '@wakil/contracts';
import { ExpressionError, type TextTemplate } from '@wakil/expressions';
import type { Json } from '@wakil/json';
import { checkArgs } from '@wakil/placeholders';
import { Facts, type Policy, quoteOf } from '@wakil/rules';
import type { Sample } from '../draft/sample';

const UNKNOWN = '…';

const exampleOf = ({ default: fallback, options, type }: Arg): Json =>
  fallback ?? options?.[0] ?? (type === 'number' ? 123 : UNKNOWN);

/** A text that cannot be filled yet shows where its values will go. */
const lenient = (template: TextTemplate): TextTemplate => ({
  ...template,
  text(variables) {
    try {
      return template.text(variables);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      return template.source.replace(/\{%.*?%\}/gs, '').replace(/\{\{.*?\}\}/gs, UNKNOWN);
    }
  },
});

/** The card for as much of a sample as there is. */
export function sampleQuote(policy: Policy, { args: typed = {}, context, lookups = {} }: Sample = {}): Quote {
  const { values } = checkArgs(policy.args, typed);
  const args = Object.fromEntries(policy.args.map((arg) => [arg.name, values[arg.name] ?? exampleOf(arg)]));
  const facts = new Facts(policy, { args, context });
  for (const { name } of policy.lookups) facts.add(name, lookups[name]);
  const rows = policy.rows?.map(({ label, value }) => ({ label: lenient(label), value: lenient(value) }));
  return quoteOf({ ...policy, title: lenient(policy.title), rows }, facts.shown);
}
