import { useAgentNames } from '../api/lists';

/** An agent that has been deleted is known only by its id. */
export const AgentName = ({ id }: { id: string }) => useAgentNames().data?.[id] ?? id;
