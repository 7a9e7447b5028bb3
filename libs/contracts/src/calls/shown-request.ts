import { Choice, Text, TextMap } from '../shapes/fields';
import { type Method, METHODS } from './http-request';

/** A filled request, with its credentials masked. */
export class ShownRequest {
  @Choice(METHODS) method!: Method;
  @Text() url!: string;
  @TextMap() headers!: Record<string, string>;
  @Text({ optional: true }) body?: string;
  @Text({ optional: true, description: 'What the signature was made over' }) signedText?: string;
}
