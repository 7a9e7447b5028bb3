// Puts a Brotli and a gzip copy beside each text file of a browser app's build, for the services to send.
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { filesUnder } from './files.mjs';

/** @param {string} file */
async function compress(file) {
  const content = await readFile(file);
  // Every visitor loads the widget. For the other files, the best quality would add seconds to each build.
  const quality = file.endsWith('widget.js') ? constants.BROTLI_MAX_QUALITY : 6;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
  // Smaller blocks suit a file that mixes code, styles and three languages.
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9, memLevel: 6 }));
}

const files = filesUnder(String(process.argv[2]));
await Promise.all(files.filter((file) => /\.(js|css|svg|html)$/.test(file)).map(compress));
