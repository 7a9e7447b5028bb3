// What Gemini refuses, in its own API and in its OpenAI-compatible one.
import { argumentNames, type Asked, type Exchange, schemasIn, thoughtIn } from './dialect';

/** The SDK's convert-to-google-generative-ai-messages.ts, which cites ai.google.dev/gemini-api/docs/thought-signatures. */
export const STAND_IN = 'skip_thought_signature_validator';

export const geminiRefusal = (message: string, code: number) => ({
  error: { code, message, status: 'INVALID_ARGUMENT' },
});

function schemaFault({ type, properties = {}, enum: options, ...rest }) {
  // A public report: github.com/danny-avila/LibreChat/issues/6971.
  if (!type) return 'type: must be specified';
  // Public reports of Gemini's error.
  if (type === 'object' && !Object.keys(properties).length)
    return 'properties: should be non-empty for OBJECT type';
  // A public report: github.com/diegosouzapw/OmniRoute/pull/760.
  if (options && type !== 'string') return 'enum: only allowed for STRING type';
  // A public report: github.com/thClaws/thClaws/issues/172.
  return 'additionalProperties' in rest && 'additionalProperties: Cannot find field.';
}

export function geminiToolFault(asked: Asked) {
  // Google's reference for FunctionDeclaration.parameters, at cloud.google.com/vertex-ai.
  const hasBadName = argumentNames(asked).some((name) => !/^[A-Za-z_]\w{0,63}$/.test(name));
  const fault = hasBadName
    ? 'properties: invalid name'
    : schemasIn(Object.values(asked.tools)).map(schemaFault).find(Boolean);
  return fault && `GenerateContentRequest.tools[0].function_declarations[0].parameters.${fault}`;
}

/** `signatures` has an entry for each call. */
export function signatureFault(
  messages: { role: string; signatures: (string | undefined)[] }[],
  { sign }: Exchange,
) {
  // A public report that a signature is good only where it was made: docs.apiyi.com/en/faq/gemini-thought-signature-missing.
  const given = messages.flatMap(({ signatures }) => signatures).filter((one) => one && one !== STAND_IN);
  if (given.some((one) => one !== sign(thoughtIn(one!)))) return 'Corrupted thought signature.';
  // The same SDK file: the first call of each step in the current turn needs one.
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
  if (turn.some(({ signatures }) => signatures.length && !signatures[0]))
    return 'Function call is missing a thought_signature in functionCall parts.';
  // Public reports of Gemini's error.
  return (
    messages.some(
      ({ signatures }, index) => signatures.length && !['user', 'tool'].includes(messages[index - 1]?.role),
    ) &&
    'Please ensure that function call turn comes immediately after a user turn or after a function response turn.'
  );
}
