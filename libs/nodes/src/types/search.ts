import { leaveFailedRun, ON_ERROR } from '../behaviour/failures';
import { recordReference } from '../behaviour/references';
import type { BranchNames, Fields } from '../definition/fields';
import { defineNodeType, type Exit, type NodeWith } from '../definition/node-type';
import type { NodeTurn, SearchOutcome } from '../definition/turn';

/** The least score of a hit in a node, in an action and in the studio, unless the builder sets one. */
export const MIN_SCORE = 0.3;

const outputs = ['hits', 'count', 'title', 'text', 'url', 'references'];

const fields = {
  sources: { kind: 'sources' },
  query: { kind: 'template', purpose: 'input' },
  topK: { kind: 'integer', optional: true, min: 1, max: 10, default: 3, description: '3 unless given' },
  minScore: {
    kind: 'decimal',
    optional: true,
    min: 0,
    max: 1,
    default: MIN_SCORE,
    description: `${MIN_SCORE} unless given`,
  },
  private: { kind: 'flag', optional: true, description: 'Waits until the visitor is logged in' },
  filters: {
    kind: 'filters',
    optional: true,
    description: 'All must hold. A value may be a variable, or in a private node `{{context.x}}`',
  },
  next: { kind: 'branch', ifUnset: 'end', outputs },
  onEmpty: { kind: 'branch', ifUnset: 'next', outputs },
  onCancel: { kind: 'branch', ifUnset: 'back', needs: ['private'] },
  onError: ON_ERROR,
} as const satisfies Fields;

function leave(
  node: NodeWith<typeof fields>,
  turn: NodeTurn,
  outcome: SearchOutcome,
): Exit<BranchNames<typeof fields>> {
  if (outcome.status === 'waiting') return 'wait';
  if (outcome.status === 'cancelled') return { branch: 'onCancel' };
  if (outcome.status === 'failed') return leaveFailedRun(node, turn, outcome);
  const { hits, query } = outcome;
  const { title = '', text = '', url = '' } = hits[0] ?? {};
  turn.unanswered = hits.length ? undefined : query;
  // `text` is the best hit's, so a message that shows it has drawn on that hit alone.
  const references = hits.slice(0, 1).map(recordReference);
  return {
    branch: hits.length ? 'next' : 'onEmpty',
    outputs: { hits, count: hits.length, title, text, url, references },
  };
}

export const search = defineNodeType({
  type: 'search',
  display: { order: 40, icon: 'search', colour: 'teal' },
  givesData: true,
  fields,
  searches: ({ sources, topK, minScore, filters, private: isPrivate }) => ({
    sources,
    topK,
    minScore,
    filters,
    private: isPrivate,
  }),
  enter: async (node, turn) => leave(node, turn, await turn.search(node.query)),
  resume: async (node, turn) => leave(node, turn, await turn.resumeSearch()),
});
