import { because } from '@wakil/phrases';
import type { TextFormat } from './fields';

/** The id of an agent or a source, and the name of a secret. */
export const ID: TextFormat = {
  pattern: /^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$/,
  reason: because('format.id'),
};

/** It doubles as a tool's name, so it keeps to what every model provider accepts. */
export const ACTION_ID: TextFormat = {
  pattern: /^[a-z][A-Za-z0-9_-]{0,63}$/,
  reason: because('format.action_id'),
};

export const UUID: TextFormat = {
  pattern: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
  reason: because('format.uuid'),
};

export const CURRENCY: TextFormat = {
  pattern: /^[A-Z]{3}$/,
  reason: because('format.currency'),
};

export const HOST: TextFormat = {
  pattern: /^([^\s/:@*?#\\[\]<>{}%^|]+|\[[0-9a-fA-F:.]+\])$/,
  reason: because('format.host'),
};

export const ORIGIN: TextFormat = {
  pattern: /^https?:\/\/[^\s/@*?#\\]+\/?$/,
  reason: because('format.origin'),
};
