import { defineConfig } from 'vite';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  build: { lib: { entry: 'src/main.ts', formats: ['iife'], name: 'wakil', fileName: () => 'link.js' } },
});
