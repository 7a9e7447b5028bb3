import type { Agent, Flow } from '@wakil/contracts';

const RECENT_TURNS = 10;

const defaultFlow = ({ greeting, handoff, actions = [] }: Agent): Flow => ({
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
      ...(handoff && { onHandoff: 'handoff' }),
    },
    ...(handoff ? [{ id: 'handoff', type: 'handoff' as const, ...handoff, next: 'question' }] : []),
  ],
});

// An agent always gets the same object, since what is worked out from a flow is cached by the flow's identity.
const defaultFlows = new WeakMap<Agent, Flow>();

/** An agent with no flow is one assistant with all its actions and recent history. */
export function flowOf(agent: Agent): Flow {
  if (agent.flow) return agent.flow;
  const flow = defaultFlows.get(agent) ?? defaultFlow(agent);
  defaultFlows.set(agent, flow);
  return flow;
}
