import type { Arg } from '@wakil/contracts';
import { type Variable, variablesIn } from '@wakil/flow';
import type { Json, JsonObject } from '@wakil/json';
import { isIdName } from '@wakil/placeholders';
import { plainForms, readTypedNumber } from '@wakil/typed';
import type { Turn } from '../current-turn/turn';
import { mapArgs } from '../secrets/secret-args';
import { isTyped, valueIn } from './variables';

/** The answer that a template is, if it is nothing else. */
export function wholeAnswerIn(turn: Turn, template: Json | undefined): Variable | undefined {
  const [variable] =
    typeof template === 'string' && /^\{\{[^{}|]*\}\}$/.test(template) ? variablesIn(template) : [];
  return variable && isTyped(turn, variable) ? variable : undefined;
}

/** An action node's arguments. A number that a visitor typed is read as they write it, and an id in its plain forms. */
export function argsIn(turn: Turn, declared: Arg[], templates: JsonObject): JsonObject {
  return mapArgs(declared, templates, (template, _isSensitive, rule, name) => {
    const value = valueIn(turn, template);
    if (typeof value !== 'string' || !wholeAnswerIn(turn, template)) return value;
    if (rule?.type !== 'number') return isIdName(name) ? plainForms(value) : value;
    const reading = readTypedNumber(value, turn.agent.language ?? 'en');
    return 'value' in reading ? reading.value : value;
  });
}
