// What a run's card says.
import type { Arg, Quote, QuoteRow } from '@wakil/contracts';
import { MAX_CHARACTERS, type Path, type TextTemplate, textTooLong } from '@wakil/expressions';
import { type JsonObject, textOf } from '@wakil/json';
import { readsOf } from './args-template';
import type { Facts } from './facts';
import type { Policy } from './policy';

const rowsOf = (declared: Arg[], args: JsonObject): QuoteRow[] =>
  Object.entries(args).map(([name, value]) => ({
    label: declared.find((arg) => arg.name === name)?.label ?? name,
    value: textOf(value),
  }));

/** For an action with no policy. */
export const plainQuote = (title: string, declared: Arg[], shownArgs: JsonObject): Quote => ({
  title,
  rows: rowsOf(declared, shownArgs),
});

/** The arguments that these paths draw on, directly or through lookups. */
function argsBehind(reads: Path[], { lookups }: Policy): Set<unknown> {
  const reached = new Set(reads);
  // A set is also walked through what is added meanwhile.
  for (const [name] of reached)
    for (const path of readsOf(lookups.find((lookup) => lookup.name === name)?.args ?? {})) reached.add(path);
  return new Set([...reached].flatMap(([name, member]) => (name === 'args' ? member : [])));
}

/** The builder's rows, less the empty ones. An argument that they do not account for follows, so none is sent unseen. */
export function quoteOf(
  policy: Policy,
  shown: Record<string, unknown>,
  fill = (template: TextTemplate) => template.text(shown).trim(),
): Quote {
  const { title, rows, args: declared } = policy;
  const args = shown.args as JsonObject;
  if (!rows) return plainQuote(fill(title), declared, args);
  const filled = rows.map((row) => ({ ...row, text: fill(row.value) })).filter(({ text }) => text);
  const accounted = argsBehind([...title.reads, ...filled.flatMap(({ value }) => value.reads)], policy);
  const others = Object.fromEntries(Object.entries(args).filter(([name]) => !accounted.has(name)));
  return {
    title: fill(title),
    rows: [
      ...filled.map(({ label, text }) => ({ label: fill(label), value: text })),
      ...rowsOf(declared, others),
    ],
  };
}

/** For a run. The card's texts together have the time and the length of one. */
export function boundedQuoteOf(policy: Policy, facts: Facts): Quote {
  let characters = 0;
  return quoteOf(policy, facts.shown, (template) => {
    const text = facts.fill(template);
    if ((characters += text.length) > MAX_CHARACTERS) throw textTooLong();
    return text;
  });
}
