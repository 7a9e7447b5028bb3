// For Jest's workers and the servers and commands that tests start. V8 would spend a third of each start on optimising
// PGlite's code, which ends before that pays. The servers that all suites share do not load this.
const { setFlagsFromString } = process.getBuiltinModule('node:v8');

setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
setFlagsFromString('--wasm-lazy-validation');
// The same holds for JavaScript: only a function that runs ten times as much as usual is optimised.
setFlagsFromString('--interrupt-budget=675840');

const preload = `--require ${JSON.stringify(__filename)}`;
const { NODE_OPTIONS = '' } = process.env;
if (!NODE_OPTIONS.includes(preload)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${preload}`;
