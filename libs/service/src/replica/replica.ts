import {
  type Agent,
  type KeyCaller,
  mayUse,
  type OpenSecret,
  Problem,
  type ReplicaChange,
  type ReplicaKind,
  type ReplicaValues,
  secretOwner,
  type SecretValue,
  versionKey,
} from '@wakil/contracts';
import type { Database } from '@wakil/database';
import type { Inbox, Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import type { Sealer } from '@wakil/sealing';
import { LRUCache } from 'lru-cache';
import { AgentTeams } from './agent-teams';
import { Follower } from './follower';
import { ReplicaTable } from './replica-table';

/** One published version of an agent. */
export interface AgentSnapshot {
  id: string;
  version: number;
  agent: Agent;
}

type PublishedAgent = AgentSnapshot & ReplicaValues['agent'];

interface Parts {
  db: Database;
  inbox: Inbox;
  transport: Transport;
  sealer: Sealer;
}

/** The configuration that a service needs, in memory, so that it runs on while the config service is down. */
export class Replica {
  readonly follower: Follower;
  private readonly revisions = new Map<string, number>();
  private readonly keys = new Map<string, KeyCaller | null>();
  private readonly agentTeams = new AgentTeams();
  private readonly secrets = new Map<string, OpenSecret | null>();
  private readonly agents = new Map<string, PublishedAgent | null>();
  private readonly versions = new LRUCache<string, AgentSnapshot>({ max: 100 });
  private readonly table: ReplicaTable;
  private readonly sealer: Sealer;

  private constructor(kinds: ReplicaKind[], position: number, { db, transport, sealer }: Parts) {
    this.table = new ReplicaTable(db);
    this.sealer = sealer;
    this.follower = new Follower(position, kinds, transport, async (changes, reached) => {
      await db.manager.transaction((tx) => this.table.write(tx, changes, reached));
      await this.remember(changes);
    });
  }

  static async open(kinds: ReplicaKind[], parts: Parts): Promise<Replica> {
    const replica = new Replica(kinds, await new ReplicaTable(parts.db).position(), parts);
    await replica.remember(await replica.table.all(kinds.filter((kind) => kind !== 'version')));
    replica.follower.listen(parts.inbox);
    return replica;
  }

  key(hash: string): KeyCaller | undefined {
    const key = this.keys.get(hash);
    return key ? this.agentTeams.limit(key) : undefined;
  }

  readonly secret = (name: string): OpenSecret | undefined => this.secrets.get(name) ?? undefined;

  /** The secrets that an agent or a source of this team may send. An old version may name one that has since left it. */
  secretsFor(team: string | undefined): Replica['secret'] {
    if (team === undefined) return this.secret;
    return (name) => (mayUse(team, this.secret(name)?.team) ? this.secret(name) : undefined);
  }

  /** The version that runs now. */
  find(id: string): PublishedAgent | undefined {
    return this.agents.get(id) ?? undefined;
  }

  /** The same, or a refusal. */
  published(id: string): PublishedAgent {
    const snapshot = this.find(id);
    if (!snapshot) throw new Problem('not_published', because('agent.not_published', { id }));
    return snapshot;
  }

  /** Whether the agent that a session was opened for is gone, and another one has its id. */
  isReplaced({ agentId, agentSince }: { agentId: string; agentSince: number }): boolean {
    return (this.find(agentId)?.since ?? agentSince) !== agentSince;
  }

  /** Every agent as it runs now, with its id. */
  *allPublished(): Generator<[string, PublishedAgent]> {
    for (const [id, published] of this.agents) if (published) yield [id, published];
  }

  /** Whether the test holds for any of them. */
  someAgent(test: (agent: Agent) => boolean): boolean {
    for (const [, { agent }] of this.allPublished()) if (test(agent)) return true;
    return false;
  }

  /** Any version, for work that began on it. */
  async version(id: string, version: number): Promise<AgentSnapshot> {
    const current = this.find(id);
    return current?.version === version ? current : this.stored(id, version);
  }

  private async stored(id: string, version: number, given?: Map<string, Agent>): Promise<AgentSnapshot> {
    const key = versionKey(id, version);
    let snapshot = this.versions.get(key);
    if (!snapshot) {
      const agent = given?.get(key) ?? (await this.table.get('version', key));
      if (!agent) throw new Problem('unavailable', because('agent.version_not_here', { version, id }));
      this.versions.set(key, (snapshot = { id, version, agent }));
    }
    return snapshot;
  }

  /** The versions that the changes make run, by key. Those that are not among the changes are read together. */
  private async versionsFor(changes: ReplicaChange[]): Promise<Map<string, Agent>> {
    const versions = new Map<string, Agent>();
    const note = ({ kind, key, value }: ReplicaChange) =>
      kind === 'version' && value && versions.set(key, value);
    changes.forEach(note);
    const lacking = changes
      .flatMap(({ kind, key, value }) => (kind === 'agent' && value ? versionKey(key, value.version) : []))
      .filter((key) => !versions.has(key) && !this.versions.has(key));
    if (lacking.length) (await this.table.some('version', lacking)).forEach(note);
    return versions;
  }

  private async remember(changes: ReplicaChange[]): Promise<void> {
    const given = await this.versionsFor(changes);
    for (const change of changes) {
      const { kind, key, revision, value } = change;
      if (kind === 'version') {
        this.versions.delete(key);
        continue;
      }
      // Loaded before anything is replaced, so that no request sees an agent without its definition.
      const agent =
        kind === 'agent' && value ? { ...(await this.stored(key, value.version, given)), ...value } : null;
      if (revision <= (this.revisions.get(`${kind} ${key}`) ?? 0)) continue;
      if (kind === 'agent') this.agents.set(key, agent);
      else if (kind === 'key') this.keys.set(key, value);
      else if (kind === 'agentTeam') this.agentTeams.set(key, value?.team);
      else
        this.secrets.set(
          key,
          value && { ...value, ...(this.sealer.open(value.sealed, secretOwner(key)) as SecretValue) },
        );
      this.revisions.set(`${kind} ${key}`, revision);
    }
  }
}
