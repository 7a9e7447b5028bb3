import { defineConfig } from 'vite';
import { INNER_NAMES } from './build/inner-names.ts';
import { packedPhrases } from './build/packed-phrases.ts';

const mangleProps = { include: new RegExp(`^(${INNER_NAMES.join('|')})$`) };

export default defineConfig({
  plugins: [packedPhrases],
  resolve: { tsconfigPaths: true },
  build: {
    lib: { entry: 'src/main.ts', formats: ['iife'], name: 'wakil', fileName: () => 'widget.js' },
    rolldownOptions: { output: { minify: { compress: true, mangle: true, mangleProps } } },
  },
});
