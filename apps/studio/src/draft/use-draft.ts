import { ApiError, type Fault, type Schemas, unwrap } from '@wakil/client';
import { type Agent, type PreviewSetting, under } from '@wakil/contracts';
import { graphFaults } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import { useState } from 'react';
import { useOutletContext } from 'react-router';
import { api, byId } from '../api/api';
import { cache } from '../api/cache';
import { useForm } from '../forms/use-form';
import type { Sample } from '../policy/sample';

export interface Stored {
  agent: Agent;
  revision: string;
  publishedVersion?: number;
  stoppedActions: string[];
  faults: Fault[];
}

const flowFaults = ({ flow, context }: Agent) =>
  flow ? under('flow', graphFaults(flow, context?.visible ?? [])) : [];

/** The faults that only the server can find. Those of the flow's graph are found anew with each edit. */
async function readFaults(id: string, agent: Agent): Promise<Fault[]> {
  const { faults } = await unwrap(api.GET('/v1/agents/{id}/check', byId(id)));
  const ofGraph = flowFaults(agent);
  return faults.filter(
    (fault) => !ofGraph.some(({ path, message }) => fault.path === path && fault.message === message),
  );
}

export async function readStored(agentId: string): Promise<Stored> {
  const { id, updatedAt, revision, publishedVersion, stoppedActions, ...agent } = await unwrap(
    api.GET('/v1/agents/{id}', byId(agentId)),
  );
  return {
    agent: agent as Agent,
    revision,
    publishedVersion,
    stoppedActions,
    faults: await readFaults(id, agent as Agent),
  };
}

/** An agent's draft while it is edited. All its tabs share it, so it is saved as a whole. */
export function useDraftState(id: string, stored: Stored) {
  const [base, setBase] = useState({ agent: stored.agent, revision: stored.revision });
  const [theirs, setTheirs] = useState<Stored>();
  const [wasRefused, setRefused] = useState(false);
  const form = useForm(stored.agent, stored.faults);
  const mocks = useForm<PreviewSetting>({});
  const samples = useForm<Partial<Record<string, Sample>>>({});
  const isDirty = stringifyJson(form.value) !== stringifyJson(base.agent);
  const at = (ifRevision: string) => ({ params: { path: { id }, query: { ifRevision } } });

  /** Resolves to undefined if somebody else has saved first, and keeps their draft for the editor to weigh. */
  async function unlessOvertaken<Result>(call: Promise<Result>): Promise<Result | undefined> {
    try {
      return await call;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'conflict') throw error;
      setTheirs(await readStored(id));
      return undefined;
    }
  }

  async function save(): Promise<boolean> {
    const saved = await form.submit(async (agent) => {
      const body = agent as Schemas['Agent'];
      const draft = await unlessOvertaken(unwrap(api.PUT('/v1/agents/{id}', { ...at(base.revision), body })));
      if (!draft) return false;
      setBase({ agent, revision: draft.revision });
      form.setFaults(await readFaults(id, agent));
      void cache.invalidateQueries({ queryKey: ['diff', id] });
      return true;
    });
    setRefused(saved === undefined);
    return !!saved;
  }

  return {
    id,
    stored,
    base,
    theirs,
    isDirty,
    wasRefused: wasRefused && isDirty,
    form,
    agent: form.withFaults(flowFaults(form.value)),
    mocks,
    /** By the action's id. */
    samples,
    save,
    publish: () => unlessOvertaken(unwrap(api.POST('/v1/agents/{id}/publish', at(base.revision)))),
    /** Goes on from a newer stored draft, with `agent` on screen. */
    rebase(onto: Stored, agent: Agent) {
      setBase(onto);
      setTheirs(undefined);
      form.set(agent);
      if (agent === onto.agent) form.setFaults(onto.faults);
    },
    dismissTheirs: () => setTheirs(undefined),
  };
}

export type Draft = ReturnType<typeof useDraftState>;
export const useDraft = () => useOutletContext<Draft>();
