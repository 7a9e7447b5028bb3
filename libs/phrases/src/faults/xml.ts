export const XML_FAULTS = {
  'xml.malformed': ({ line }: { line: number }) => `is not well-formed XML (at line ${line})`,
  'xml.refused': 'is XML with an external entity, a reserved name or a broken declaration',
};
