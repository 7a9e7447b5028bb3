/** The secrets that a request's templates name. It need not be sound, since a draft may be unfinished. */
export const secretsNamed = (request: object): string[] => [
  ...new Set(JSON.stringify(request).match(/(?<=\{\{ *secrets\.)[\w-]+(?= *\}\})/g)),
];
