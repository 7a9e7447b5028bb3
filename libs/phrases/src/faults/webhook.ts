export const WEBHOOK_FAULTS = {
  'webhook.not_found': ({ id }: { id: string }) => `There is no webhook named ${id}.`,
  'webhook.unknown_type': ({ type, choices }: { type: string; choices: string[] }) =>
    `${type} is not a type of event; use one of ${choices.join(', ')}`,
  'webhook.delivery_not_found': "The webhook's history has no such delivery.",
  'webhook.refused': ({ status }: { status: number }) => `The receiver answered ${status}.`,
  'webhook.redirected': ({ status }: { status: number }) =>
    `The receiver answered ${status}, and redirects are not followed. Give the webhook the final URL.`,
  'webhook.event_removed': 'Retention has removed this event from the log.',
};
