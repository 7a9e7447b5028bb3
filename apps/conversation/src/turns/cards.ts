import { type Card, type ChatRun, type Interrupt, PageReport, SchemaCollection } from '@wakil/contracts';
import { type Json, stringifyJson } from '@wakil/json';
import { type AgentCall, changesSomething } from '@wakil/service';

const textOf = (value: Json) => (typeof value === 'string' ? value : stringifyJson(value));

export function cardOf(run: ChatRun, target: AgentCall): Card {
  const { id: runId, revision, status, waitingFor, expiresAt, form, error, outcomeUnknown } = run;
  const { args, ...confirmation } = run.confirmation ?? {};
  return {
    runId,
    name: target.action.name,
    status,
    waitingFor,
    // With the revision, so that a yes counts only for the card that was shown.
    interruptId: status === 'waiting' ? `${runId}.${revision}` : undefined,
    expiresAt,
    confirmation: args && (confirmation as Card['confirmation']),
    lines: Object.entries(run.args).map(([label, value]) => ({ label, value: textOf(value) })),
    form,
    isWrite: changesSomething(target),
    errorCode: error?.code,
    outcomeUnknown,
  };
}

const schemas = new SchemaCollection('');
const ANSWERS: Partial<Record<Interrupt['reason'], object>> = {
  confirmation: { type: 'object', properties: { approved: { type: 'boolean' } }, required: ['approved'] },
  page: schemas.schemas[schemas.refTo(PageReport).$ref],
};

export function interruptOf(card: Card): Interrupt {
  const { interruptId: id = '', waitingFor: reason = 'login', confirmation, name, expiresAt } = card;
  return {
    id,
    reason,
    message: confirmation?.title ?? name,
    expiresAt,
    responseSchema: ANSWERS[reason],
    metadata: { card },
  };
}
