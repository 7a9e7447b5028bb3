export {
  ApiError,
  byId,
  type Client,
  createClient,
  type Fault,
  type Schemas,
  unwrap,
  uploadFile,
} from './client';
export type { paths } from './schema';
