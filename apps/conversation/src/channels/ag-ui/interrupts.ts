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
    // A client that draws no card must still show the warning.
    message: [confirmation?.title ?? name, confirmation?.warning].filter(Boolean).join('\n'),
    expiresAt,
    responseSchema: ANSWERS[reason],
    metadata: { card },
  };
}
