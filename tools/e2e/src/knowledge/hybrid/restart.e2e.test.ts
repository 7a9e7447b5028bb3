import { hybridBehaviour } from './behaviour';

describe('hybrid search on the embedded database', () => hybridBehaviour(() => ''));
