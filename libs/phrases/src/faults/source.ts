import type { Cause } from '../wording';

export const SOURCE_FAULTS = {
  'source.no_such_answer': ({ id }: { id: string }) => `The source has no written answer "${id}".`,
  'source.too_many_answers': ({ limit }: { limit: number }) =>
    `A source may have ${limit} written answers. Delete some, or write into another source.`,
  'source.live_has_no_answers':
    'A live source is never searched, so an answer in it would not be found. Choose another source.',
  'source.lone_synonym':
    'must be two or more words or phrases with commas between them, such as "sofa, couch"',
  'source.not_found': ({ id }: { id: string }) =>
    `There is no source "${id}". Check its id, and note that a live one cannot be searched.`,
  'source.uses_context_field': ({ name }: { name: string }) =>
    `a source is shared by all visitors, so it cannot use the context field "${name}"`,
  'source.uses_context': 'a source cannot use the context',
  'source.bad_refresh': 'must be a duration like 30m, 1h or 7d, or a cron expression like "0 3 * * *"',
  'source.cannot_delete': ({ id }: { id: string }) => `The source "${id}" cannot be deleted`,
  'source.cannot_make_live': ({ id }: { id: string }) => `The source "${id}" cannot be made live`,
  'source.cannot_make_synced': ({ id }: { id: string }) => `The source "${id}" cannot be made a synced one`,
  'source.cannot_move': ({ id }: { id: string }) => `The source "${id}" cannot leave its team`,
  'source.in_use': ({ refused, agents }: { refused: Cause; agents: readonly string[] }) =>
    `${refused} while published agents use it: ${agents.join(', ')}. Publish them without it first.`,
  'source.used_by_agent': 'uses the source',
  'source.being_published': ({ refused }: { refused: Cause }) =>
    `${refused} while an agent is being published with it.`,
  'source.saved_meanwhile': 'Somebody has saved the source meanwhile. Try again.',
};
