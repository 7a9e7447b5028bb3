export const MODEL_FAULTS = {
  'model.oauth_key': 'it must be a plain key, not an OAuth secret',
  'model.url_required':
    "is required with a name, a secret or a provider; leave all out to use the server's model",
  'model.name_required': 'is required with a url',
  'model.no_text': 'The model answered with no text.',
  'model.call_not_run': ({ tool, text }: { tool: string; text: string }) =>
    `The model called "${tool}". ${text}`,
  'model.no_tools': ({ name }: { name: string }) =>
    `The model "${name}" cannot call tools, which an assistant node needs. Choose a model that can, or use an AI answer node.`,
  'model.server_refused': ({ status }: { status: number }) => `The model's server answered ${status}.`,
  'model.server_unreachable': "The model's server could not be reached, or broke off its answer.",
  'model.silent': ({ ms }: { ms: number }) => `The model was silent for ${ms} ms (WAKIL_MODEL_TIMEOUT_MS).`,
  'model.unfinished': ({ ms }: { ms: number }) =>
    `The model had not finished after ${ms} ms (WAKIL_MODEL_TIMEOUT_MS).`,
  'model.not_set':
    "No model is set. Set WAKIL_MODEL_URL and WAKIL_MODEL on the server, or the agent's own model.",
  'model.daily_cap': ({ cap }: { cap: number }) =>
    `The agent has used its ${cap} tokens for this UTC day. Its model.dailyTokens sets the cap.`,
  'model.key_unusable': "The model's key cannot be used.",
  'model.reply_too_long': ({ characters, calls }: { characters: number; calls: number }) =>
    `The model wrote more than ${characters} characters or ${calls} calls at once.`,
};
