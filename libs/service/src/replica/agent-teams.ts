import type { KeyCaller } from '@wakil/contracts';

/** Which team each agent is in. It limits a member to their teams' agents, in the way that a key's `agents` does. */
export class AgentTeams {
  private readonly teams = new Map<string, string>();
  private members = new WeakMap<KeyCaller, KeyCaller>();

  set(agentId: string, team: string | undefined): void {
    if (team) this.teams.set(agentId, team);
    else this.teams.delete(agentId);
    this.members = new WeakMap();
  }

  /** The key with the agents that it reaches now. They are worked out once for each change of a team. */
  limit(key: KeyCaller): KeyCaller {
    const { teams, agents: only } = key;
    if (!teams) return key;
    let member = this.members.get(key);
    if (!member) {
      const agents = [...this.teams]
        .filter(([id, team]) => teams.includes(team) && (only?.includes(id) ?? true))
        .map(([id]) => id);
      this.members.set(key, (member = { ...key, agents, hasWholeTeams: only ? undefined : true }));
    }
    return member;
  }
}
