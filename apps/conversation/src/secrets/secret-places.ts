// What an agent's definition tells about where its visitors' secrets go.
import { type Agent, sessionActionIds } from '@wakil/contracts';
import {
  actionCallOf,
  answersOf,
  flowOf,
  isQuestion,
  stepsOf,
  toolsOf,
  variablesIn,
  wordsOf,
} from '@wakil/flow';
import { credentialTest } from '@wakil/placeholders';
import { asksAgain, secretAskedIn } from './asked-for';
import { hasSensitive, mapArgs } from './secret-args';

interface SecretPlaces {
  /** The questions that ask for a secret, or whose answer reaches a sensitive argument. */
  questions: Set<string>;
  /** By question, the pattern of a plain argument that takes its whole answer. */
  patterns: Map<string, string>;
  /** By question, the plain arguments that its answer reaches, unless it reaches a sensitive one too. */
  plainArgs: Map<string, string[]>;
  /** The plain arguments of assistants' tools that are named like a secret. */
  toolArgs: string[];
  /** An assistant has a tool that takes a secret. */
  hasTool: boolean;
}

const namesSecret = (name: string) =>
  !!credentialTest(name) || /^(?:code|kode|pass|sandi)$|pin_?code$/i.test(name);

/** Adds the questions whose words ask for a secret, and those that ask for one a second time. */
function addAsked(agent: Agent, questions: Set<string>): void {
  const flow = flowOf(agent);
  const texts = new Map(flow.nodes.filter(isQuestion).map((node) => [node.id, wordsOf(node) ?? '']));
  for (const node of flow.nodes) if (answersOf(node)?.isSecret) questions.add(node.id);
  for (const [id, text] of texts) if (secretAskedIn(text)) questions.add(id);
  // A set's loop also visits what is added meanwhile.
  for (const id of questions) {
    const ahead = new Set(stepsOf(flow).get(id)?.to);
    for (const next of ahead) {
      const text = texts.get(next);
      if (text === undefined) for (const to of stepsOf(flow).get(next)?.to ?? []) ahead.add(to);
      else if (asksAgain(text)) questions.add(next);
    }
  }
}

function findPlaces(agent: Agent): SecretPlaces {
  const actions = new Map(agent.actions?.map((action) => [action.id, action.args ?? []]));
  for (const id of sessionActionIds(agent)) actions.delete(id);
  const { nodes } = flowOf(agent);
  const [questions, patterns, plainArgs] = [
    new Set<string>(),
    new Map<string, string>(),
    new Map<string, string[]>(),
  ];
  for (const node of nodes) {
    const call = actionCallOf(node);
    if (!call) continue;
    mapArgs(actions.get(call.id) ?? [], call.args, (template, isSensitive, rule, name) => {
      for (const { node: source } of typeof template === 'string' ? variablesIn(template) : []) {
        if (isSensitive) questions.add(source);
        else plainArgs.set(source, [...(plainArgs.get(source) ?? []), name]);
        if (!isSensitive && rule?.pattern && !/card|kartu|^pan$/i.test(name))
          patterns.set(source, rule.pattern);
      }
      return template;
    });
  }
  for (const id of questions) plainArgs.delete(id);
  addAsked(agent, questions);
  const ofTools = nodes.flatMap(toolsOf).flatMap((id) => actions.get(id) ?? []);
  const toolArgs = ofTools
    .filter((arg) => !hasSensitive(arg) && namesSecret(arg.name))
    .map(({ name }) => name);
  return {
    questions,
    patterns,
    plainArgs,
    toolArgs,
    hasTool: toolArgs.length > 0 || ofTools.some(hasSensitive),
  };
}

const placesByAgent = new WeakMap<Agent, SecretPlaces>();

export function secretPlacesOf(agent: Agent): SecretPlaces {
  const places = placesByAgent.get(agent) ?? findPlaces(agent);
  placesByAgent.set(agent, places);
  return places;
}
