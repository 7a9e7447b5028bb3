import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Beside package.json, whichever folder the demo was started from. */
export const EXAMPLES = join(dirname(createRequire(import.meta.url).resolve('#package')), 'examples');
