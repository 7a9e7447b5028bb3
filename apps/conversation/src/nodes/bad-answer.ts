import type { ActionNode } from '@wakil/contracts';
import { fillValue, flowOf, readVariable, usesOf } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import { checkArgs } from '@wakil/placeholders';
import { type SecretFault, withSecrets } from '../secrets/secret-args';
import { noticeIn } from '../turns/notices';
import type { Ran } from '../turns/runner';
import { type Exit, lookupIn, type Turn } from '../turns/turn';

export const argsOf = (node: ActionNode, turn: Turn) =>
  fillValue(node.args ?? {}, lookupIn(turn)) as JsonObject;

/** Asks again for the answer that the action refused, which need not be the last that was given. */
export function askAgain(node: ActionNode, turn: Turn, { target }: Ran): Exit {
  const { args } = withSecrets(turn.state, target, argsOf(node, turn));
  const { call } = target;
  const [fault] = checkArgs(call.args, args).faults;
  const { nodes } = flowOf(turn.agent);
  const question = usesOf(node).find(
    (use) =>
      use.field === fault?.path && nodes.some(({ id, type }) => id === use.node && type === 'question'),
  );
  const arg = call.args.find(({ name }) => `args.${name}` === question?.field);
  // Not for a number that is only out of bounds.
  const isNoNumber =
    arg?.type === 'number' &&
    checkArgs([{ name: arg.name, type: 'number' }], args).faults.some(({ path }) => path === fault?.path);
  turn.voice.say(noticeIn(turn.agent.language, isNoNumber ? 'notANumber' : 'badAnswer'), {
    errorCode: 'invalid_arguments',
  });
  return question ? { branch: 'onError', to: question.node } : 'back';
}

/** Asks again for the answer that holds a secret which the action cannot have. */
export function askForSecretAgain({ state, voice, agent }: Turn, { standIn, reason }: SecretFault): Exit {
  voice.say(noticeIn(agent.language, reason === 'gone' ? 'secretGone' : 'secretRefused'), {
    errorCode: 'invalid_arguments',
  });
  const question = Object.entries(state.variables)
    .filter(([, value]) => value === standIn)
    .map(([key]) => readVariable(key).node)
    .find((id) => flowOf(agent).nodes.some((node) => node.id === id && node.type === 'question'));
  return question ? { branch: 'onError', to: question } : 'back';
}
