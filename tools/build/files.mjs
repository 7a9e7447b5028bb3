import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} file */
export const isForTests = (file) => /\.test\.tsx?$|[\\/]testing[\\/]/.test(file);

/** @param {string} folder */
export const filesUnder = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

/**
 * A value that changes when one of the files is written or replaced, or when the list changes.
 * @param {string[]} files
 */
export const changeMark = (files) =>
  createHash('sha256')
    .update(files.map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.ctimeMs}`).join('\n'))
    .digest('hex');
