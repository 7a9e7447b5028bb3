import { because } from '@wakil/phrases';
import { ON_ERROR } from '../behaviour/failures';
import { defineNodeType } from '../definition/node-type';

export const condition = defineNodeType({
  type: 'condition',
  display: { order: 70, icon: 'fork', colour: 'gray' },
  isGate: true,
  decides: true,
  fields: {
    when: { kind: 'condition', optional: true, description: 'CEL over any variables and `now`' },
    value: { kind: 'template', purpose: 'value', optional: true },
    test: {
      kind: 'comparison',
      optional: true,
      description: 'If all of it holds for `value`, the flow goes to `next`',
    },
    next: { kind: 'branch', ifUnset: 'end' },
    otherwise: { kind: 'branch', ifUnset: 'end' },
    onError: { ...ON_ERROR, ifUnset: 'menu', description: 'When the comparison cannot be made' },
  },
  check: ({ when, value, test }) =>
    (when ? (value ?? test) : !value || !test)
      ? [{ path: when ? 'when' : value ? 'test' : 'value', reason: because('flow.one_condition') }]
      : [],
  enter({ when, value, test, onError }, turn) {
    const verdict = value && test ? turn.compare(value, test) : turn.holds(when as NonNullable<typeof when>);
    if (typeof verdict === 'boolean') return { branch: verdict ? 'next' : 'otherwise' };
    const { error, questionId } = verdict;
    if (onError) return { branch: 'onError', outputs: { error: error.message, errorCode: error.code } };
    if (turn.lastWrite)
      turn.notify(turn.lastWrite.isUnknown ? 'brokeOff' : 'stoppedAfterWrite', {
        error,
        detail: turn.lastWrite.name,
      });
    else turn.notify(questionId ? 'notANumber' : 'undecided', { error });
    return questionId && !turn.lastWrite ? { to: questionId } : 'menu';
  },
});
