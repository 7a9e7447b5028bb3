// Where an id may come from. What a model has written itself is never among these.
import { nodeIn, readVariable } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import { typeOf } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import type { PromptMessage } from '../prompts/prompt';
import { builderTextsOf } from './builder-texts';
import { allValuesIn, valuesInJson } from './json-values';
import { fold } from '../values/whole-value';

/** Both are folded. */
export interface Source {
  text: string;
  /** What the model passed to get this text. An API that repeats a value has not vouched for it. */
  echoes?: string;
}

/** An API that refuses a call may quote what it was sent, or show an example of an id. */
const COMPLETED = '{"status":"completed"';
/** What comes before it in a run's outcome is Wakil's own. */
const RESULT = '"result":';

function sourcesInResult(outcome: string, input: string): Source[] {
  const start = outcome.startsWith(COMPLETED) ? outcome.indexOf(RESULT) : -1;
  if (start < 0) return [];
  const { ids, others } = valuesInJson(outcome.slice(start + RESULT.length).replace(/\n\[Cut.*$/, ''));
  return [{ text: ids }, { text: others, echoes: allValuesIn(input) }];
}

/** Of a turn in the history. */
export function sourcesIn(said: PromptMessage): Source[] {
  if (said.role === 'tool') return sourcesInResult(said.text, said.call.input);
  return said.role === 'user' ? [{ text: fold(said.text) }] : [];
}

/** The outputs in which Wakil speaks of a step, and not the API or the visitor. */
const OWN_OUTPUTS = ['error', 'errorCode', 'httpStatus', 'count'];

/** The results and the answers that the flow holds. */
function valuesInFlow({ agent, state }: Turn): unknown[] {
  return Object.entries(state.variables).flatMap(([key, value]) => {
    const { node: id, output } = readVariable(key);
    const node = nodeIn(agent, id);
    return node && !typeOf(node).asksModel && !OWN_OUTPUTS.includes(output) ? [value] : [];
  });
}

/** The likeliest first, so that the rest need seldom be read. */
export function* sourcesOf(turn: Turn): Generator<Source> {
  const { agent, state, visitor } = turn;
  for (const said of state.turns.flat().reverse()) yield* sourcesIn(said);
  yield { text: allValuesIn(stringifyJson([visitor.visible, valuesInFlow(turn)])) };
  yield { text: builderTextsOf(agent) };
  yield { text: state.earlierValues ?? '' };
  // An assistant may work before the visitor's first message. Its input is left out, since a model may have written that.
  for (const said of state.work?.said ?? []) if (said.role === 'tool') yield* sourcesIn(said);
}
