import { Choice, Text, TextMap, Whole } from '../shapes/fields';

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export type Method = (typeof METHODS)[number];

export const isWriteMethod = (method: Method = 'GET'): boolean => method !== 'GET';

/** A request as a builder writes it. The path, query, header values and body may hold placeholders. */
export class HttpRequest {
  @Choice(METHODS, { optional: true, description: 'GET unless given' }) method?: Method;
  @Text({ min: 1, max: 8000 }) url!: string;
  @Text({ optional: true, max: 32_000, description: 'As typed in a URL: a={{args.a}}&limit=10' })
  query?: string;
  @TextMap({ optional: true }) headers?: Record<string, string>;
  @Text({ optional: true }) body?: string;
  @Whole({ optional: true, min: 1, description: 'For the whole exchange' }) timeoutMs?: number;
  @Whole({ optional: true, min: 0, max: 10, description: 'How often a GET is tried again; 2 unless given' })
  retries?: number;
}
