import { type Card, type Interrupt, PageReport } from '@wakil/contracts';
import { apiDocument } from '@wakil/service';

/** The JSON Schema of what a client answers with. */
const ANSWERS: Partial<Record<Interrupt['reason'], () => object | undefined>> = {
  confirmation: () => ({
    type: 'object',
    properties: { approved: { type: 'boolean' } },
    required: ['approved'],
  }),
  page: () => apiDocument().components.schemas[PageReport.name],
};

export function interruptOf(card: Card): Interrupt {
  const { interruptId: id = '', waitingFor: reason = 'login', confirmation, name, expiresAt } = card;
  return {
    id,
    reason,
    // A client that draws no card must still show the warning.
    message: [confirmation?.title ?? name, confirmation?.warning, confirmation?.note]
      .filter(Boolean)
      .join('\n'),
    expiresAt,
    responseSchema: ANSWERS[reason]?.(),
    metadata: { card },
  };
}
