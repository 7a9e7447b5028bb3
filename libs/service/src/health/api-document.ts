import { createRequire } from 'node:module';

interface ApiDocument {
  components: { schemas: Record<string, object> };
}

/** The OpenAPI document. It is a generated file, since a service on its own knows only its own routes. */
export const apiDocument = (): ApiDocument => createRequire(import.meta.url)('#openapi') as ApiDocument;
