export const JSON_FAULTS = {
  'json.syntax': ({ character }: { character?: number }) =>
    `is not valid JSON${character ? ` (at character ${character})` : ''}`,
  'json.too_deep': ({ limit }: { limit: number }) => `nests deeper than the limit of ${limit} levels`,
};
