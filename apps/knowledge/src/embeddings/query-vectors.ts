import { Injectable, Logger } from '@nestjs/common';
import { Settings } from '@wakil/settings';
import { cutText } from '../records/passages';
import { embed, ModelFailure, type Vector } from './model-client';
import { Models } from './models';

const QUERY_MS = 1500;
const QUERY_CHARS = 500;
/** After a wait for nothing, this long passes before a search waits again. */
const PAUSE_MS = 5000;

@Injectable()
export class QueryVectors {
  private pausedUntil = 0;
  private failing = false;

  constructor(
    private readonly settings: Settings,
    private readonly models: Models,
  ) {}

  /** The query's vector, or undefined where keywords must do alone. */
  async of(query: string): Promise<Vector | undefined> {
    const [model, table, started] = [this.settings.embeddings, this.models.table, performance.now()];
    if (!model || !table || started < this.pausedUntil || !(await table.exists())) return undefined;
    try {
      const text = model.queryPrefix + (cutText(query.trim(), QUERY_CHARS)[0] as string);
      const [vector] = (await embed(model, this.settings.network, [text], QUERY_MS)) as [Vector];
      table.requireFit(vector);
      this.failing = false;
      return vector;
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      if (!this.failing) Logger.warn(`Searching without the model: ${error.message}`, 'Embeddings');
      this.failing = true;
      if (performance.now() - started > QUERY_MS / 2) this.pausedUntil = performance.now() + PAUSE_MS;
      return undefined;
    }
  }
}
