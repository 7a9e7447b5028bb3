import { ApiError, type Client, unwrap, uploadFile } from '@wakil/client';
import type { FaultText } from '@wakil/contracts';
import { connect, unlessMissing } from '../cli/api';
import { fewAtOnce } from '../cli/few-at-once';
import { type Options, print } from '../cli/output';
import { describePublication } from '../cli/publication';
import {
  type Definition,
  type FileOptions,
  isSame,
  ofKind,
  readDefinitions,
  reportFaults,
  reportWarnings,
} from '../files/definitions';
import type { FileFault } from '../files/yaml-file';
import { afterSync } from './sync';

interface ApplyOptions extends Options, FileOptions {
  publish?: boolean;
  dryRun?: boolean;
  wait: boolean;
}

interface Applied {
  kind: 'source' | 'agent';
  id: string;
  change: 'created' | 'updated' | 'unchanged';
  published?: number;
  /** Given where publishing waits for a second person. */
  requestId?: string;
  /** Given where the file lacks a published action, as it does when an id was changed. */
  actions?: { removed: string[]; added: string[] };
}

const changeOf = ({ kind, value }: Definition, stored?: object): Applied['change'] =>
  !stored ? 'created' : isSame(kind, value, stored) ? 'unchanged' : 'updated';

function actionChanges(...agents: { actions?: { id: string }[] }[]): Applied['actions'] {
  const [before = [], after = []] = agents.map(({ actions = [] }) => actions.map(({ id }) => id));
  const removed = before.filter((id) => !after.includes(id));
  return removed.length ? { removed, added: after.filter((id) => !before.includes(id)) } : undefined;
}

class Application {
  readonly applied = new Map<Definition, Applied>();
  readonly faults: FileFault[] = [];
  private readonly changedLookups: string[] = [];

  constructor(
    private readonly api: Client,
    private readonly options: ApplyOptions,
  ) {}

  /** Does a step for each definition, unless an earlier step found faults. */
  async each<D extends Definition>(
    definitions: D[],
    step: (definition: D) => Promise<FaultText[]>,
  ): Promise<void> {
    const found = await fewAtOnce(this.faults.length ? [] : definitions, async (definition) => {
      const faults = await step(definition).catch((error: unknown) => {
        if (error instanceof ApiError && error.faults.length) return error.faults;
        throw error;
      });
      return faults.map((fault) => definition.yaml.locate(fault));
    });
    this.faults.push(...found.flat());
  }

  readonly saveSource = async (source: Definition<'source'>): Promise<FaultText[]> => {
    const { id, value, bytes } = source;
    const params = { path: { id } };
    const stored = await unlessMissing(unwrap(this.api.GET('/v1/knowledge/{id}', { params })));
    // A file that names no team leaves it as it is.
    value.team ??= stored?.team;
    const change = changeOf(source, stored);
    if (!this.options.dryRun && change !== 'unchanged') {
      if (bytes) await uploadFile(this.api, new Blob([new Uint8Array(bytes)]));
      const { live } = await unwrap(this.api.PUT('/v1/knowledge/{id}', { params, body: value }));
      if (live || stored?.live) this.changedLookups.push(id);
    } else if (!this.options.dryRun && stored?.lastSync?.error)
      await unwrap(this.api.POST('/v1/knowledge/{id}/sync', { params, body: {} }));
    this.applied.set(source, { kind: 'source', id, change });
    return [];
  };

  readonly awaitSync = async ({ id }: Definition<'source'>): Promise<FaultText[]> => {
    const error = (await afterSync(this.api, id)).lastSync?.error;
    return error ? [{ path: '', message: `Its sync failed: ${error.code}: ${error.message}` }] : [];
  };

  readonly saveAgent = async (agent: Definition<'agent'>): Promise<FaultText[]> => {
    const { id, value } = agent;
    const params = { path: { id } };
    const stored = await unlessMissing(unwrap(this.api.GET('/v1/agents/{id}', { params })));
    value.team ??= stored?.team;
    const change = changeOf(agent, stored);
    const running = await this.running(id, stored?.publishedVersion);
    if (!this.options.dryRun && change !== 'unchanged')
      // A member's new agent gets their team.
      value.team = (await unwrap(this.api.PUT('/v1/agents/{id}', { params, body: value }))).team;
    this.applied.set(agent, {
      kind: 'agent',
      id,
      change,
      actions: actionChanges(running?.agent ?? {}, value),
    });
    if (this.options.dryRun) return [];
    const { faults, warnings } = await unwrap(this.api.GET('/v1/agents/{id}/check', { params }));
    reportWarnings(agent, warnings);
    return faults;
  };

  readonly publish = async (agent: Definition<'agent'>): Promise<FaultText[]> => {
    const { id, value } = agent;
    const draft = await unwrap(this.api.GET('/v1/agents/{id}', { params: { path: { id } } }));
    if (!isSame('agent', value, draft))
      return [{ path: '', message: 'Somebody changed the draft just now. Apply again.' }];
    const running = await this.running(id, draft.publishedVersion);
    // A version holds a copy of each live source's request.
    const hasOldLookup = value.actions?.some(
      (action) =>
        action.type === 'knowledge' && action.sources.some((source) => this.changedLookups.includes(source)),
    );
    if (running && isSame('agent', value, running.agent) && !hasOldLookup) return [];
    const params = { path: { id }, query: { ifRevision: draft.revision } };
    const item = this.applied.get(agent) as Applied;
    const { version, requestId } = await unwrap(this.api.POST('/v1/agents/{id}/publish', { params }));
    if (version !== draft.publishedVersion || requestId)
      Object.assign(item, { published: version, requestId });
    return [];
  };

  private async running(id: string, version?: number) {
    if (!version) return undefined;
    return unwrap(this.api.GET('/v1/agents/{id}/versions/{version}', { params: { path: { id, version } } }));
  }
}

export async function apply(paths: string[], options: ApplyOptions): Promise<void> {
  const { definitions, faults } = await readDefinitions(paths, options);
  const [sources, agents] = [ofKind(definitions, 'source'), ofKind(definitions, 'agent')];
  const application = new Application(connect(options), options);
  application.faults.push(...faults);
  await application.each(sources, application.saveSource);
  if (options.wait && !options.dryRun) await application.each(sources, application.awaitSync);
  await application.each(agents, application.saveAgent);
  if (options.publish) await application.each(agents, application.publish);

  const items = [...sources, ...agents].flatMap((definition) => application.applied.get(definition) ?? []);
  const lines = items.flatMap(({ kind, id, change, published, requestId, actions }) => [
    `${kind} ${id}: ${options.dryRun ? 'would be ' : ''}${change}${published || requestId ? `, ${describePublication({ version: published })}` : ''}`,
    ...(actions?.removed ?? []).map((action) => `  action ${action}: removed`),
    ...(actions?.added ?? []).map((action) => `  action ${action}: added`),
  ]);
  if (!options.json || !application.faults.length) print(options, { items, faults: [] }, lines);
  if (application.faults.length) reportFaults(options, application.faults, { items });
}
