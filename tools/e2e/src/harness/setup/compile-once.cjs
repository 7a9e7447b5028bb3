// Jest compiles every module anew for each suite. With this, a worker keeps V8's bytecode from the first time.
// Each suite still runs the module afresh, in a context of its own.
const vm = process.getBuiltinModule('node:vm');

if (!vm.compileFunction.keepsBytecode) {
  const { compileFunction } = vm;
  const kept = new Map();
  vm.compileFunction = (source, parameters, options) => {
    const earlier = kept.get(options?.filename);
    // V8 itself checks only the length of the source.
    if (earlier?.source === source)
      return compileFunction(source, parameters, { ...options, cachedData: earlier.bytecode });
    const compiled = compileFunction(source, parameters, { ...options, produceCachedData: true });
    kept.set(options?.filename, { source, bytecode: compiled.cachedData });
    return compiled;
  };
  vm.compileFunction.keepsBytecode = true;
}
