import { Injectable } from '@nestjs/common';
import type { ModelChoice, ModelPrice } from '@wakil/contracts';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import type { Endpoint } from './endpoints/endpoint';
import { Endpoints } from './endpoints/endpoints';

/** Two providers may sell a model of one name at two prices. A new API key changes nothing. */
export const modelKeyOf = ({ baseUrl, name }: Endpoint): string =>
  hashToken(`${baseUrl} ${name}`).slice(0, 22);

/** The prices in agents' published versions. A draft's never count. */
@Injectable()
export class Prices {
  constructor(
    private readonly replica: Replica,
    private readonly endpoints: Endpoints,
  ) {}

  of(agentId: string, modelKey: string): ModelPrice | undefined {
    const { model } = this.replica.find(agentId)?.agent ?? {};
    return [model, model?.fallback].find((choice) => choice?.price && this.keyOf(choice) === modelKey)?.price;
  }

  /** The key of each agent's first model. */
  firstModels(): Record<string, string | undefined> {
    return Object.fromEntries(
      [...this.replica.allPublished()].map(([id, { agent }]) => [id, this.keyOf(agent.model ?? {})]),
    );
  }

  private keyOf(choice: ModelChoice): string | undefined {
    const endpoint = this.endpoints.of(choice);
    return 'code' in endpoint ? undefined : modelKeyOf(endpoint);
  }
}
