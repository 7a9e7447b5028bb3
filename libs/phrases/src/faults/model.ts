import type { Named } from '../wording';

export const MODEL_FAULTS = {
  'model.oauth_key': 'it must be a plain key, not an OAuth secret',
  'model.url_required':
    "is required, unless the provider has one address; with no name, secret or provider, the server's model is used",
  'model.name_required': 'is required with a url or a provider',
  'model.secret_required': "is required at a provider's own address; store its key as a secret and name that",
  'model.body_on_default':
    "cannot be set for the server's model, since it could change what the operator pays for",
  'model.body_field_reserved': 'is set by Wakil, and cannot be replaced',
  'model.credential_in_body': 'holds a credential as plain text; a model takes its key only from its secret',
  'model.not_a_stream':
    "The model's server answered with one document, and not with a stream. Check the URL, and that it can stream.",
  'model.no_text': 'The model answered with no text.',
  'model.call_not_run': ({ tool, text }: { tool: string; text: string }) =>
    `The model called "${tool}". ${text}`,
  'model.no_tools': ({ name }: { name: string }) =>
    `The model "${name}" cannot call tools, which an assistant node needs. Choose a model that can, or use an AI answer node.`,
  'model.server_refused': ({ status }: { status: number }) => `The model's server answered ${status}.`,
  'model.key_refused': ({ status }: { status: number }) =>
    `The model's server answered ${status}. Check its key, and that the key may use this model.`,
  'model.not_found': ({ status, name }: { status: number; name: string }) =>
    `The model's server answered ${status}. Check the name "${name}", the URL and the provider.`,
  'model.cut_at_limit': ({ finish }: { finish: string }, named: Named) =>
    `The model's answer was cut off at its output limit or at the end of its context (${finish}). Raise ${named('maxOutputTokens')}, lower ${named('reasoningEffort')}, or check ${named('contextTokens')}.`,
  'model.cut_by_filter': ({ finish }: { finish: string }) =>
    `The model refused, or the provider's content filter stopped it (${finish}). The filter is set at the provider, or for Gemini by safetySettings in the model's body.`,
  'model.cut_otherwise': ({ finish }: { finish: string }) =>
    `The provider stopped the model's answer before its end (${finish}).`,
  'model.prompt_refused': ({ contextTokens }: { contextTokens: number }, named: Named) =>
    `The model's server says that the prompt is too long. It was made to fit ${contextTokens} tokens. Set ${named('contextTokens')}, or WAKIL_MODEL_CONTEXT_TOKENS for the server's model, to the model's real context size.`,
  'model.prompt_too_long': ({ contextTokens }: { contextTokens: number }, named: Named) =>
    `The instructions, the tools and the last message do not fit in ${contextTokens} tokens. Shorten them, or give the model a larger context and set ${named('contextTokens')}, or WAKIL_MODEL_CONTEXT_TOKENS for the server's model.`,
  'model.tool_not_called': ({ name }: { name: string }) =>
    `The model "${name}" did not call the tool that it needed, so an assistant node may not work with it.`,
  'model.server_unreachable': "The model's server could not be reached, or broke off its answer.",
  'model.silent': ({ ms }: { ms: number }, named: Named) =>
    `The model was silent for ${ms} ms (its ${named('timeoutMs')}, or WAKIL_MODEL_TIMEOUT_MS).`,
  'model.unfinished': ({ ms }: { ms: number }, named: Named) =>
    `The model had not finished after ${ms} ms (its ${named('timeoutMs')}, or WAKIL_MODEL_TIMEOUT_MS).`,
  'model.not_set':
    "No model is set. Choose one in the agent's settings, or set WAKIL_MODEL_URL and WAKIL_MODEL on the server.",
  'model.daily_cap': ({ cap }: { cap: number }, named: Named) =>
    `The agent has used its ${cap} tokens for this UTC day. Its ${named('model.dailyTokens')} sets the cap.`,
  'model.key_unusable': "The model's key cannot be used.",
  'model.reply_too_long': ({ characters, calls }: { characters: number; calls: number }) =>
    `The model wrote more than ${characters} characters or ${calls} calls at once.`,
};
