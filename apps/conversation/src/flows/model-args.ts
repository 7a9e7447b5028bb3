import { nodeIn, variablesIn } from '@wakil/flow';
import type { Agent } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { typeOf } from '@wakil/nodes';

function isByModel(agent: Agent, template: string): boolean {
  return variablesIn(template).some(({ node: id }) => {
    const node = nodeIn(agent, id);
    return node && typeOf(node).asksModel;
  });
}

function keptByModel(agent: Agent, templates: Json): Json {
  if (Array.isArray(templates)) return templates.map((item) => keptByModel(agent, item));
  if (isJsonObject(templates)) return argsByModel(agent, templates);
  return typeof templates === 'string' && isByModel(agent, templates) ? templates : null;
}

/** Of an action node's arguments, the templates that hold what a model wrote. Null stands for each of the others. */
export const argsByModel = (agent: Agent, templates: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(templates).map(([name, value]) => [name, keptByModel(agent, value)]));
