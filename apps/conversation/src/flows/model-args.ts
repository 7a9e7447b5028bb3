import type { Agent } from '@wakil/contracts';
import { type Lookup, nodeIn, type Variable, variablesIn } from '@wakil/flow';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { typeOf } from '@wakil/nodes';

/** An action node's arguments, with what a model wrote, or else null, in the place of each template. */
export function argsByModel(agent: Agent, templates: JsonObject, lookup: Lookup): JsonObject {
  const isByModel = ({ node: id }: Variable) => {
    const node = nodeIn(agent, id);
    return node && typeOf(node).asksModel;
  };
  function written(value: Json): Json {
    if (Array.isArray(value)) return value.map(written);
    if (isJsonObject(value)) return argsByModel(agent, value, lookup);
    const texts = typeof value === 'string' ? variablesIn(value).filter(isByModel).map(lookup) : [];
    return texts.length > 1 ? texts : (texts[0] ?? null);
  }
  return Object.fromEntries(Object.entries(templates).map(([name, value]) => [name, written(value)]));
}
