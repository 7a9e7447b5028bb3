import { ApiError, type Fault, type Schemas, unwrap } from '@wakil/client';
import { type Agent, type PreviewSetting, under } from '@wakil/contracts';
import { agentWithoutCredentials, warningsOf } from '@wakil/drafts';
import { graphFaults } from '@wakil/flow';
import { useState } from 'react';
import { useOutletContext } from 'react-router';
import { api, byId } from '../api/api';
import { cache } from '../api/cache';
import { useEditor } from '../editor/use-editor';
import { useForm } from '../forms/use-form';
import type { Sample } from './sample';
import { useRecheck } from './use-recheck';

export interface Stored {
  agent: Agent;
  revision: string;
  publishedVersion?: number;
  /** The published version. */
  live?: Agent;
  stoppedActions: string[];
  faults: Fault[];
}

const flowFaults = ({ flow, context }: Agent) =>
  flow ? under('flow', graphFaults(flow, context?.visible ?? [])) : [];

/** The faults that only the server can find. Those of the flow's graph are found anew with each edit. */
function serverFaults({ faults }: Schemas['DraftCheck'], agent: Agent): Fault[] {
  const ofGraph = flowFaults(agent);
  return faults.filter(
    (fault) => !ofGraph.some(({ path, message }) => fault.path === path && fault.message === message),
  );
}

const readFaults = async (id: string, saved: Agent) =>
  serverFaults(await unwrap(api.GET('/v1/agents/{id}/check', byId(id))), saved);

export async function readVersion(id: string, version: number): Promise<Agent> {
  const { agent } = await unwrap(
    api.GET('/v1/agents/{id}/versions/{version}', { params: { path: { id, version } } }),
  );
  return agent as Agent;
}

export async function readStored(agentId: string): Promise<Stored> {
  const { id, updatedAt, revision, publishedVersion, stoppedActions, ...agent } = await unwrap(
    api.GET('/v1/agents/{id}', byId(agentId)),
  );
  return {
    agent: agent as Agent,
    revision,
    publishedVersion,
    live: publishedVersion ? await readVersion(id, publishedVersion) : undefined,
    stoppedActions,
    faults: await readFaults(id, agent as Agent),
  };
}

/** An agent's draft while it is edited. All its tabs share it, so it is saved as a whole. */
export function useDraftState(id: string, stored: Stored) {
  const editor = useEditor({
    home: `/agents/${id}`,
    stored: { value: stored.agent, revision: stored.revision },
    faults: stored.faults,
    withoutCredentials: agentWithoutCredentials,
  });
  const { form, base, isDirty } = editor;
  const [wasRefused, setRefused] = useState(false);
  const mocks = useForm<PreviewSetting>({});
  const samples = useForm<Partial<Record<string, Sample>>>({});
  const importing = useForm<Schemas['ImportRequest'] & { fileName?: string }>({
    format: 'openapi',
    text: '',
  });
  const at = (ifRevision: string) => ({ params: { path: { id }, query: { ifRevision } } });

  /** Gives nothing for a draft that could not be saved, or while Wakil cannot be reached. Saving then says why. */
  async function checkUnsaved(agent: Agent) {
    const request = { ...byId(id), body: agent as Schemas['Agent'] };
    const check = await unwrap(api.POST('/v1/agents/{id}/check', request)).catch(() => undefined);
    if (check) setRefused(false);
    return check && serverFaults(check, agent);
  }
  useRecheck(form, checkUnsaved, !!editor.restored);

  /** Resolves to undefined if somebody else has saved first, and keeps their draft for the editor to weigh. */
  async function unlessOvertaken<Result>(call: Promise<Result>): Promise<Result | undefined> {
    try {
      return await call;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'conflict') throw error;
      const { agent, revision } = await readStored(id);
      editor.setTheirs({ value: agent, revision });
      return undefined;
    }
  }

  async function save(): Promise<boolean> {
    const saved = await form.submit(async (agent) => {
      const body = agent as Schemas['Agent'];
      const draft = await unlessOvertaken(unwrap(api.PUT('/v1/agents/{id}', { ...at(base.revision), body })));
      if (!draft) return false;
      editor.onSaved(agent, { value: agent, revision: draft.revision });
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
    editor,
    isDirty,
    wasRefused: wasRefused && isDirty,
    /** Switching approval on needs it, and so does switching it off. */
    needsApproval: [form.value, stored.live].some((agent) => agent?.publishing?.needsApproval),
    form,
    agent: form.withFaults(flowFaults(form.value)),
    warnings: warningsOf(form.value),
    mocks,
    /** By the action's id. */
    samples,
    /** What was pasted to be imported. It may hold credentials, so the browser never keeps it. */
    importing,
    save,
    publish: () => unlessOvertaken(unwrap(api.POST('/v1/agents/{id}/publish', at(base.revision)))),
  };
}

export type Draft = ReturnType<typeof useDraftState>;
export const useDraft = () => useOutletContext<Draft>();
