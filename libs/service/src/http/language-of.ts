import { type Language, LANGUAGES } from '@wakil/phrases';
import Negotiator from 'negotiator';
import type { IncomingMessage } from 'node:http';

/** By `Accept-Language`. English comes first in the list, so `*` and a missing header get that. */
export const languageOf = (request: IncomingMessage): Language =>
  (new Negotiator(request).language(LANGUAGES) as Language | undefined) ?? 'en';
