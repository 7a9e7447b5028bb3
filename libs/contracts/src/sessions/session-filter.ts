import { because } from '@wakil/phrases';
import { Text } from '../shapes/fields';

const SHORT_LENGTH = 8;

/** Ids begin with the time, so it is their end that tells them apart. */
export const shortIdOf = (id: string): string => id.slice(-SHORT_LENGTH);

/** Both forms of a filter's id. The whole one is undefined where only its end was given. */
export const idsIn = (filter: string | undefined): { wholeId?: string; shortId?: string } =>
  filter ? { wholeId: filter.length > SHORT_LENGTH ? filter : undefined, shortId: shortIdOf(filter) } : {};

/** A list's filter on sessions. */
export const SessionFilter = () =>
  Text({
    optional: true,
    format: {
      pattern: /^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{4})?[0-9a-f]{8}$/,
      reason: because('format.session_id'),
    },
    description: "A session's id, or its last eight characters",
  });
