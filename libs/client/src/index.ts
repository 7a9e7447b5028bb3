export { ApiError, byId, type Client, createClient, type Schemas, unwrap } from './client';
export type { paths } from './schema';
