// What the menus offer to a node's texts and conditions.
import type { Agent } from '@wakil/contracts';
import { actionCallOf, inBraces, knowledgeAt, valueAt, variablesIn } from '@wakil/flow';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import type { FlowNode } from '@wakil/nodes';
import { keptOf } from '../calls/paths';
import { phrases } from '../language/language';
import { celPath, type Kind } from '../policy/clause';
import { ofResult, type Variable } from '../policy/variables';

const MAX_OF_OUTPUT = 200;
const HIT = { title: '', text: '', url: '' };
/** The other outputs are texts, or have the shape of a reply. */
const KINDS: Partial<Record<string, Kind>> = { httpStatus: 'number', count: 'number' };
const SHAPED = ['result', 'item', 'hits', 'references'];

/** A result that the studio has seen, by the action's id. */
export type ResultOf = (actionId: string) => Json | undefined;

export interface NodeVariables {
  all: Variable[];
  /** For a text that is filled for each item of the node's own list. */
  ofItem: Variable[];
}

/** Examples of the outputs whose shape is known. `seen` ends a ring of lists that are taken from each other. */
function samplesOf(nodes: FlowNode[], id: string, resultOf: ResultOf, seen: string[] = []): JsonObject {
  const node = nodes.find((one) => one.id === id);
  if (!node || seen.includes(id)) return {};
  if (node.type !== 'question') {
    const call = actionCallOf(node);
    return { hits: [HIT], result: (call && resultOf(call.id)) ?? null };
  }
  const [list] = node.choicesFrom ? variablesIn(inBraces(node.choicesFrom.list)) : [];
  if (!list) return {};
  const items = valueAt(samplesOf(nodes, list.node, resultOf, [...seen, id]), [list.output, ...list.path]);
  // One item may lack what the others have.
  const all = [items].flat().filter((item) => item !== null);
  const objects = all.filter(isJsonObject);
  return {
    item: objects.length ? objects.reduce((merged, item) => ({ ...item, ...merged })) : (all[0] ?? null),
  };
}

function withParts(path: string, sample: Json | undefined, group: string): Variable[] {
  const parts = ofResult(path, sample ?? {}).slice(0, MAX_OF_OUTPUT);
  return [...(parts[0]?.path === path ? [] : [{ path }]), ...parts].map((part) => ({ ...part, group }));
}

export function variablesAt(id: string, { flow, context, actions }: Agent, replyOf: ResultOf): NodeVariables {
  function resultOf(actionId: string) {
    const action = actions?.find((one) => one.id === actionId);
    return keptOf(replyOf(actionId) ?? {}, action?.type === 'http' ? action.fields : undefined);
  }
  const nodes = flow?.nodes ?? [];
  const known = (flow && knowledgeAt(flow).get(id)) ?? new Set<string>();
  const group = phrases.flow.fromEarlierNodes;
  function ofOutput(path: string): Variable[] {
    const [nodeId = '', output = ''] = path.split('.');
    // After an error, `result` is the API's error, of which there is no sample.
    const samples = known.has(`${nodeId}.error`) ? {} : samplesOf(nodes, nodeId, resultOf);
    if (SHAPED.includes(output)) return withParts(path, samples[output], group);
    const node = nodes.find((one) => one.id === nodeId);
    const { expects, choices } = node?.type === 'question' ? node : {};
    const kind = output === 'value' && expects === 'number' ? 'number' : (KINDS[output] ?? 'text');
    return [{ path, group, kind, examples: choices?.map(({ label }) => label) }];
  }
  const { visitor } = phrases.general;
  return {
    all: [
      ...[...known].reverse().flatMap(ofOutput),
      { path: 'visitor.loggedIn', group: visitor, kind: 'flag' },
      ...(context?.visible ?? []).map((name) => ({ path: celPath('context', [name]), group: visitor })),
    ],
    ofItem: withParts('item', samplesOf(nodes, id, resultOf).item, phrases.flow.eachItem),
  };
}

/** CEL cannot name a node whose id has a hyphen, or begins with a digit. */
export const comparable = (variables: Variable[]) =>
  variables.filter(({ path }) => /^(double\()?[A-Za-z_]\w*\./.test(path));

/** Those that are lists, or may be. */
export const listable = (variables: Variable[]) =>
  variables.filter(({ kind, examples }) => !kind && !examples);
