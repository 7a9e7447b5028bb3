import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { type Agent, versionKey } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { agentWithSecrets } from '@wakil/drafts';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { type Change, Changes } from '../changes/changes';
import { SecretNames } from '../import/secret-names';
import { secretNamesIn } from '../secrets/secret-usage';
import { AgentRow, VersionRow } from '../storage/agent.entity';
import { replicatedVersion } from '../storage/replicated-version';
import { storeMoved } from './store-moved';

const UNCHECKED = { credentialsChecked: false };
const CHECKED = { credentialsChecked: true };
/** For a draft whose URL is unfinished. No request can go there. */
const NO_HOST = 'unknown.invalid';

/** Release 0.1.0 stored credentials that were typed into an agent. Each moves to a secret for its host. */
@Injectable()
export class MoveTypedCredentials implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly sealer: Sealer,
  ) {}

  async onModuleInit(): Promise<void> {
    const { manager } = this.db;
    if (!(await manager.existsBy(AgentRow, UNCHECKED)) && !(await manager.existsBy(VersionRow, UNCHECKED)))
      return;
    const moved = await this.changes.make((change) => this.move(change));
    if (!moved.size) return;
    // The rows' earlier contents would stay in the tables' files.
    await this.db.rows('VACUUM FULL config.agents, config.versions, config.replica');
    const names = [...moved].join(', ');
    Logger.warn(`Credentials that were typed into agents are now secrets: ${names}. Renew them.`, 'Upgrade');
  }

  private async move(change: Change): Promise<Set<string>> {
    const { tx, replicate } = change;
    const names = new SecretNames(await secretNamesIn(tx));
    const moved = new Set<string>();
    /** Undefined if it holds none. What only a deleted agent held is not kept. */
    const mend = async (agent: Agent, isLive: boolean) => {
      const found = new Map<string, { value: string; host: string }>();
      const mended = agentWithSecrets(agent, ({ label, value }, url) => {
        const host = URL.parse(url.trim())?.hostname || NO_HOST;
        const name = names.nameOf(host, label, because('import_secret.value', { name: label }), value);
        found.set(name, { value, host });
        return name;
      });
      for (const [name, { value, host }] of isLive ? found : []) {
        if (!moved.has(name)) await storeMoved(change, this.sealer, { name, value, host });
        moved.add(name);
      }
      return stringifyJson(mended) === stringifyJson(agent) ? undefined : mended;
    };

    const select = { agentId: true, version: true };
    for (const key of await tx.find(VersionRow, { select, where: UNCHECKED, order: { version: 'DESC' } })) {
      const { agentId: id, version } = key;
      const where = { agentId: id, version };
      const owner = await tx.findOneBy(AgentRow, { id });
      const since = owner?.firstVersion ?? Infinity;
      const running = await mend(await replicatedVersion(tx, id, version), version >= since);
      if (!running) continue;
      const agent = await mend((await tx.findOneByOrFail(VersionRow, where)).agent, version >= since);
      if (agent) await tx.update<object>(VersionRow, where, { agent });
      replicate({ kind: 'version', key: versionKey(id, version), value: running });
      // A service takes changes in order, and needs a version before the entry that names it.
      if (owner?.publishedVersion === version)
        replicate({ kind: 'agent', key: id, value: { version, since, stopped: owner.stoppedActions } });
    }
    for (const { id, draft } of await tx.findBy(AgentRow, UNCHECKED))
      await tx.update<object>(AgentRow, { id }, { draft: (await mend(draft, true)) ?? draft, ...CHECKED });
    await tx.update<object>(VersionRow, UNCHECKED, CHECKED);
    return moved;
  }
}
