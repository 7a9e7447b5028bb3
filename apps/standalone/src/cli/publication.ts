import type { Publication } from '@wakil/contracts';

export const describePublication = ({ version }: Publication): string =>
  version
    ? `published as version ${version}`
    : 'not published yet: a second person must approve it in the studio';
