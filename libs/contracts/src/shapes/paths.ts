import { Text } from './fields';
import { ID } from './formats';

/** The `{id}` of a route whose ids people choose. */
export class NamedPath {
  @Text({ format: ID }) id!: string;
}

/** The `{id}` of a route whose ids Wakil mints. Any other text is simply not found. */
export class MintedPath {
  @Text({ max: 100 }) id!: string;
}

export class AssetPath {
  @Text({ max: 200 }) file!: string;
}

export class AgentPath {
  @Text({ format: ID }) agentId!: string;
}
