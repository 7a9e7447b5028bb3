import type { Agent, Flow } from '@wakil/contracts';

const RECENT_TURNS = 10;

/** An agent with no flow is one assistant with all its actions and recent history. */
export const flowOf = ({ flow, greeting, actions = [] }: Agent): Flow =>
  flow ?? {
    start: greeting ? 'greeting' : 'question',
    nodes: [
      { id: 'greeting', type: 'message', text: greeting ?? '', next: 'question' },
      { id: 'question', type: 'question', next: 'assistant' },
      {
        id: 'assistant',
        type: 'assistant',
        input: '{{question.text}}',
        actions: actions.map(({ id }) => id),
        history: RECENT_TURNS,
        next: 'question',
      },
    ],
  };
