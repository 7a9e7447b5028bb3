// Finds the answer that an action's arguments were refused for, so that its question can be asked again.
import { actionCallOf, isQuestion, nodeIn, readVariable, usesOf } from '@wakil/flow';
import type { AnswerNotice, BadAnswer, FlowNode } from '@wakil/nodes';
import type { FaultCode, Reason } from '@wakil/phrases';
import { checkArgs } from '@wakil/placeholders';
import type { Turn } from '../current-turn/turn';
import type { RunReport } from '../runs/run-report';
import { type SecretFault, withSecrets } from '../secrets/secret-args';
import { argsIn } from './typed-args';

const NOTICES: Partial<Record<FaultCode, AnswerNotice>> = {
  'args.not_number': 'notANumber',
  'args.ambiguous_number': 'unclearNumber',
  'value.not_whole': 'notWhole',
  'value.below_minimum': 'tooLow',
  'value.above_maximum': 'tooHigh',
};

function isQuestionId({ agent }: Turn, id: string): boolean {
  const node = nodeIn(agent, id);
  return !!node && isQuestion(node);
}

function badSecret(turn: Turn, { standIn, reason }: SecretFault): BadAnswer {
  const questionId = Object.entries(turn.state.variables)
    .filter(([, value]) => value === standIn)
    .map(([key]) => readVariable(key).node)
    .find((id) => isQuestionId(turn, id));
  return { notice: reason === 'gone' ? 'secretGone' : 'secretRefused', questionId };
}

function reasonFor(turn: Turn, { code, params }: Reason): Pick<BadAnswer, 'notice' | 'detail'> {
  const notice = NOTICES[code] ?? 'badAnswer';
  const bound = (params.min ?? params.max) as number | undefined;
  return {
    notice,
    detail: bound?.toLocaleString(turn.agent.language ?? 'en', { maximumFractionDigits: 20 }),
  };
}

function badValue(turn: Turn, node: FlowNode, { target }: RunReport): BadAnswer {
  const given = argsIn(turn, target.call.args, actionCallOf(node)?.args ?? {});
  const { args } = withSecrets(turn.state, target, given);
  const [fault] = checkArgs(target.call.args, args, turn.agent.language).faults;
  const use = usesOf(node).find(({ at, node: id }) => at === fault?.path && isQuestionId(turn, id));
  const reason = fault && use ? reasonFor(turn, fault.reason) : { notice: 'badAnswer' as const };
  return { ...reason, questionId: use?.node };
}

/** Undefined unless the run was refused for its arguments. */
export function badAnswerOf(turn: Turn, node: FlowNode, report: RunReport): BadAnswer | undefined {
  if (report.secretFault) return badSecret(turn, report.secretFault);
  return report.run.error?.code === 'invalid_arguments' ? badValue(turn, node, report) : undefined;
}
