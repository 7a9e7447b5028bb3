import type { ChatRun } from '@wakil/contracts';
import { type Json, stringifyJson, textOf } from '@wakil/json';
import { HIDDEN } from '@wakil/placeholders';
import type { State } from '../storage/conversation';
import { hideIn, hiding } from './hide-values';
import { mapArgs } from './secret-args';

/** A run masks only its sensitive arguments. A secret that went to a plain one leaves its card and its result here. */
export function hideInRun({ secrets = [] }: State, run: ChatRun): ChatRun {
  const sent = secrets.filter(({ askedFor }) => askedFor?.length);
  if (!sent.length) return run;
  const names = new Set(sent.flatMap(({ askedFor = [] }) => askedFor));
  const hide = hiding(new Map(sent.map(({ value }) => [value, HIDDEN])));
  const args = mapArgs([], run.args, (value, _isSensitive, _rule, name) =>
    names.has(name) && hide(textOf(value)) !== textOf(value) ? hide(textOf(value)) : value,
  );
  if (stringifyJson(args) === stringifyJson(run.args)) return run;
  const { confirmation, result, error } = run;
  return { ...run, ...(hideIn({ confirmation, result, error } as unknown as Json, hide) as object), args };
}
