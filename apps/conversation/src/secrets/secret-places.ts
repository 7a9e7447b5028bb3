// What an agent's definition tells about where its visitors' secrets go.
import { type Agent, sessionActionIds } from '@wakil/contracts';
import { flowOf, variablesIn } from '@wakil/flow';
import { hasSensitive, mapArgs } from './secret-args';

interface SecretPlaces {
  /** The questions whose answer reaches a sensitive argument. */
  questions: Set<string>;
  /** By question, the pattern of a plain argument that takes its whole answer. */
  patterns: Map<string, string>;
  /** An assistant has a tool with a sensitive argument. */
  hasTool: boolean;
}

function findPlaces(agent: Agent): SecretPlaces {
  const actions = new Map(agent.actions?.map((action) => [action.id, action.args ?? []]));
  for (const id of sessionActionIds(agent)) actions.delete(id);
  const places: SecretPlaces = { questions: new Set(), patterns: new Map(), hasTool: false };
  for (const node of flowOf(agent).nodes) {
    if (node.type === 'assistant')
      places.hasTool ||= node.actions.some((id) => actions.get(id)?.some(hasSensitive));
    if (node.type !== 'action') continue;
    mapArgs(actions.get(node.action) ?? [], node.args ?? {}, (template, isSensitive, rule) => {
      for (const { node: source } of typeof template === 'string' ? variablesIn(template) : []) {
        if (isSensitive) places.questions.add(source);
        else if (rule?.pattern && !/card|kartu|^pan$/i.test(rule.name ?? ''))
          places.patterns.set(source, rule.pattern);
      }
      return template;
    });
  }
  return places;
}

const placesByAgent = new WeakMap<Agent, SecretPlaces>();

export function secretPlacesOf(agent: Agent): SecretPlaces {
  const places = placesByAgent.get(agent) ?? findPlaces(agent);
  placesByAgent.set(agent, places);
  return places;
}
