import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const NOT_SHIPPED = /\.(test|d)\.tsx?$|[\\/](testing|node_modules)[\\/]|^tools[\\/](e2e|browser|deploy)[\\/]/;

/**
 * Leaves out what only tests use.
 * @param {string} folder
 */
export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => !NOT_SHIPPED.test(file));
