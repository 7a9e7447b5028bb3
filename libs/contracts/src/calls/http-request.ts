import { Choice, Flag, Nested, Text, TextMap, Whole } from '../shapes/fields';
import { Signing } from './signing';

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export type Method = (typeof METHODS)[number];

export class BasicAuth {
  @Text({ max: 2000 }) username!: string;
  @Text({ optional: true, max: 2000 }) password?: string;
}

/** A request as a builder writes it. The path, query, header values and body may hold placeholders. */
export class HttpRequest {
  @Choice(METHODS, { optional: true, description: 'GET unless given' }) method?: Method;
  @Text({ min: 1, max: 8000 }) url!: string;
  @Text({ optional: true, max: 32_000, description: 'As typed in a URL: a={{args.a}}&limit=10' })
  query?: string;
  @TextMap({ optional: true }) headers?: Record<string, string>;
  @Text({ optional: true }) body?: string;
  @Whole({ optional: true, min: 1, description: 'For the whole exchange' }) timeoutMs?: number;
  @Whole({ optional: true, min: 0, max: 10, description: 'How often a read is tried again; 2 unless given' })
  retries?: number;
  @Flag({ optional: true, description: 'A POST that changes nothing, such as a search or a GraphQL query' })
  readOnly?: boolean;
  @Nested(() => BasicAuth, { optional: true, description: 'Becomes the Authorization header' })
  basic?: BasicAuth;
  @Nested(() => Signing, { optional: true }) sign?: Signing;
}

export const isWriteRequest = ({ method = 'GET', readOnly }: HttpRequest): boolean =>
  method !== 'GET' && !(method === 'POST' && readOnly);
