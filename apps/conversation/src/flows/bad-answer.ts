// Finds the answer that an action's arguments were refused for, so that its question can be asked again.
import { actionCallOf, fillValue, isQuestion, nodeIn, readVariable, usesOf } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import type { BadAnswer, FlowNode } from '@wakil/nodes';
import { checkArgs } from '@wakil/placeholders';
import type { Turn } from '../current-turn/turn';
import type { RunReport } from '../runs/run-report';
import { type SecretFault, withSecrets } from '../secrets/secret-args';
import { wholeValuesIn } from './variables';

function isQuestionId({ agent }: Turn, id: string): boolean {
  const node = nodeIn(agent, id);
  return !!node && isQuestion(node);
}

function badSecret(turn: Turn, { standIn, reason }: SecretFault): BadAnswer {
  const questionId = Object.entries(turn.state.variables)
    .filter(([, value]) => value === standIn)
    .map(([key]) => readVariable(key).node)
    .find((id) => isQuestionId(turn, id));
  return { notice: reason === 'gone' ? 'secretGone' : 'secretRefused', questionId, isSecret: true };
}

function badValue(turn: Turn, node: FlowNode, { target }: RunReport): BadAnswer {
  const given = fillValue(actionCallOf(node)?.args ?? {}, wholeValuesIn(turn)) as JsonObject;
  const { args } = withSecrets(turn.state, target, given);
  const [fault] = checkArgs(target.call.args, args).faults;
  const use = usesOf(node).find(({ at, node: id }) => at === fault?.path && isQuestionId(turn, id));
  const arg = target.call.args.find(({ name }) => `args.${name}` === use?.at);
  // It is checked again without its bounds, since a number that is only too large needs no word on how to write one.
  const isNoNumber =
    arg?.type === 'number' &&
    checkArgs([{ name: arg.name, type: 'number' }], args).faults.some(({ path }) => path === fault?.path);
  return { notice: isNoNumber ? 'notANumber' : 'badAnswer', questionId: use?.node, isSecret: false };
}

/** Undefined unless the run was refused for its arguments. */
export function badAnswerOf(turn: Turn, node: FlowNode, report: RunReport): BadAnswer | undefined {
  if (report.secretFault) return badSecret(turn, report.secretFault);
  return report.run.error?.code === 'invalid_arguments' ? badValue(turn, node, report) : undefined;
}
