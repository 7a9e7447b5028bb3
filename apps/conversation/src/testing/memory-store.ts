import { newState } from '../state/state';

/** A ConversationStore for one turn at a time. What is stored goes through JSON, as it does when it is sealed. */
export class MemoryStore {
  readonly events: string[] = [];
  readonly unanswered: string[] = [];
  private readonly rows = new Map<string, any>();

  async claim({ hash }, { agentId, agentVersion, sessionId }) {
    const fresh = { id: hash, agentId, agentVersion, sessionId, revision: 0, state: newState() };
    if (!this.rows.has(hash)) this.rows.set(hash, { json: JSON.stringify(fresh), messages: [] });
    const { json, handoff } = this.rows.get(hash);
    return { ...JSON.parse(json), handoff: handoff && { ...handoff } };
  }

  async save(conversation, { messages, events, unanswered }) {
    const row = this.rows.get(conversation.id);
    row.handoff = conversation.handoff;
    row.json = JSON.stringify(conversation);
    for (const [position, message] of messages) row.messages[position] = structuredClone(message);
    this.events.push(...events.map(({ change }) => change));
    if (unanswered !== undefined) this.unanswered.push(unanswered);
  }

  async messages(id: string, count = Infinity, end = Infinity) {
    return this.rows.get(id).messages.slice(0, end).slice(-count);
  }
}
