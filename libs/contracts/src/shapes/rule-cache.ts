import { getMetadataStorage } from 'class-validator';

/**
 * class-validator looks through every class for inherited rules each time that it validates an object, which
 * costs more than the validation. A shape's rules never change, and `readShape` uses no groups.
 */
export function cacheRules(): void {
  const storage = getMetadataStorage();
  const find = storage.getTargetValidationMetadatas.bind(storage);
  const found = new Map<unknown, ReturnType<typeof find>>();
  storage.getTargetValidationMetadatas = (shape, ...rest) => {
    if (!found.has(shape)) found.set(shape, find(shape, ...rest));
    return found.get(shape) ?? [];
  };
}
