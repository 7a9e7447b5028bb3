import type { Arg } from '@wakil/contracts';
import { type Variable, variablesIn } from '@wakil/flow';
import type { Json, JsonObject } from '@wakil/json';
import { withDeclaredShapes } from '@wakil/placeholders';
import { readTypedNumber } from '@wakil/typed';
import type { Turn } from '../current-turn/turn';
import { mapArgs } from '../secrets/secret-args';
import { isTyped, valueIn } from './variables';

const isOneVariable = (template: Json | undefined): template is string =>
  typeof template === 'string' && /^\{\{[^{}|]*\}\}$/.test(template);

/** The answer that a template is, if it is nothing else. */
export function wholeAnswerIn(turn: Turn, template: Json | undefined): Variable | undefined {
  const [variable] = isOneVariable(template) ? variablesIn(template) : [];
  return variable && isTyped(turn, variable) ? variable : undefined;
}

/** An action node's arguments. A number that a visitor typed is read as they write it. */
export function argsIn(turn: Turn, declared: Arg[], templates: JsonObject): JsonObject {
  const args = mapArgs(declared, templates, (template, _isSensitive, rule) => {
    const value = valueIn(turn, template);
    if (typeof value !== 'string' || rule?.type !== 'number' || !wholeAnswerIn(turn, template)) return value;
    const reading = readTypedNumber(value, turn.agent.language ?? 'en');
    return 'value' in reading ? reading.value : value;
  });
  const passedWhole = declared.filter(({ name }) => isOneVariable(templates[name]));
  return withDeclaredShapes(passedWhole, args);
}
