// The answers that builders write into a source are kept as a source of their own, which is never synced or listed.
// That way they are indexed, embedded and swept like any records, and neither waits for the other.

/** No id that a builder chooses has a dot. */
const SUFFIX = '.answers';

export const answersIdOf = (sourceId: string): string => sourceId + SUFFIX;

/** The id of the source that a hit is from, as its builder knows it. */
export const ownerIdOf = (id: string): string => (id.endsWith(SUFFIX) ? id.slice(0, -SUFFIX.length) : id);

export const ANSWERS_IDS = `%${SUFFIX}`;
