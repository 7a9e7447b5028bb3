// An id stays good when the turn that brought it leaves the history, since a model copies it from its own later calls.
import { flowOf } from '@wakil/flow';
import { typeOf } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import type { PromptMessage } from '../prompts/prompt';
import { sourcesIn } from './sources';
import { fold, holdsWhole, wholeValuesOf } from '../values/whole-value';

const MAX_CHARACTERS = 16_000;
const MAX_VALUE_CHARACTERS = 200;

/** Where not all fit, those that a model has repeated come first, then those with a digit, and the newer before the older. */
export function keepEarlierValues({ agent, state }: Turn, dropped: PromptMessage[]): void {
  if (!dropped.length || !flowOf(agent).nodes.some((node) => typeOf(node).asksModel)) return;
  const written = [...state.turns.flat(), ...(state.work?.said ?? [])].flatMap((said) =>
    said.role === 'assistant' ? [said.text, ...(said.calls ?? []).map(({ input }) => input)] : [],
  );
  const inUse = new Set(wholeValuesOf(fold(written.join('\n'))));
  const found = dropped
    .flatMap(sourcesIn)
    .flatMap(({ text, echoes = '' }) =>
      [...new Set(wholeValuesOf(text))].filter((value) => !holdsWhole(echoes, value)),
    );
  const values = [...found.reverse(), ...(state.earlierValues?.split('\n') ?? [])];
  const ranked = [
    ...values.filter((value) => inUse.has(value)),
    ...values.filter((value) => /\d/.test(value)),
    ...values,
  ];
  const kept = [...new Set(ranked)].filter(({ length }) => length <= MAX_VALUE_CHARACTERS).join('\n');
  state.earlierValues =
    kept.length > MAX_CHARACTERS ? kept.slice(0, kept.lastIndexOf('\n', MAX_CHARACTERS)) : kept;
}
