import type { KeyCaller } from '../access/roles';
import type { Agent } from '../agents/agent';

/** The configuration that every service keeps a copy of, by kind. */
export interface ReplicaValues {
  /** Keyed by the hash of the key. */
  key: KeyCaller;
  /** Keyed by name. */
  secret: { sealed: string; hosts: string[]; team?: string };
  /** Keyed by the id of an agent that has a team. It outlasts the agent, as its log does. */
  agentTeam: { team: string };
  /** Keyed by `versionKey`. Never removed, and changed only by an upgrade. */
  version: Agent;
  /** Keyed by the agent's id: which version runs, and which actions do not. Versions before `since` were a deleted agent's. */
  agent: { version: number; since: number; stopped: string[] };
}

export type ReplicaKind = keyof ReplicaValues;

/** A null value removes the entry. */
export type ReplicaEntry = {
  [Kind in ReplicaKind]: { kind: Kind; key: string; value: ReplicaValues[Kind] | null };
}[ReplicaKind];

/** Revisions count up in the order of their commits. */
export type ReplicaChange = ReplicaEntry & { revision: number };

export const versionKey = (agentId: string, version: number): string => `${agentId}@${version}`;

/** What a secret's sealed value is bound to. */
export const secretOwner = (name: string): string => `secret:${name}`;
