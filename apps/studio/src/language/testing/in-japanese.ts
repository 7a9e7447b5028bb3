// Import this first, where a test loads code that reads the browser's language.
Object.defineProperties(globalThis, {
  localStorage: { value: { getItem: () => 'ja' }, configurable: true },
  navigator: { value: { languages: [] }, configurable: true },
});
