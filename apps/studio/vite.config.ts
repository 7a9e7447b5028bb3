import { defineConfig } from 'vite';

export default defineConfig({
  base: '/studio/',
  resolve: { tsconfigPaths: true },
  // The config service puts a new nonce here for each reply.
  html: { cspNonce: '%NONCE%' },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    // "use client" matters only where React also runs on a server.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
