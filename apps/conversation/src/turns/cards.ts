import { type Card, type Interrupt, PageReport, SchemaCollection } from '@wakil/contracts';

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
