// What a run's card says.
import type { Arg, Quote, QuoteRow } from '@wakil/contracts';
import type { Path } from '@wakil/expressions';
import { type JsonObject, textOf } from '@wakil/json';
import { readsOf } from './args-template';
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
export function quoteOf(policy: Policy, shown: Record<string, unknown>): Quote {
  const { title, rows, args: declared } = policy;
  const args = shown.args as JsonObject;
  if (!rows) return plainQuote(title.text(shown).trim(), declared, args);
  const filled = rows
    .map((row) => ({ ...row, text: row.value.text(shown).trim() }))
    .filter(({ text }) => text);
  const accounted = argsBehind([...title.reads, ...filled.flatMap(({ value }) => value.reads)], policy);
  const others = Object.fromEntries(Object.entries(args).filter(([name]) => !accounted.has(name)));
  return {
    title: title.text(shown).trim(),
    rows: [
      ...filled.map(({ label, text }) => ({ label: label.text(shown), value: text })),
      ...rowsOf(declared, others),
    ],
  };
}
