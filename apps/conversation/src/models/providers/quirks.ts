// A gateway's address and a deployment's name do not say what model is behind them, but its refusals do.

const EFFORT =
  /reasoning[._ ]?effort|output_config|thinking[._ ]?(level|budget|type|config)|support (thinking|reasoning)/i;
const UNKNOWN = String.raw`unsupported|not supported|not permitted|not allowed|unknown|unrecognized|extra_forbidden`;

/** Each way of asking that some models need, and the refusal that calls for it. The first that fits is tried first. */
const SIGNS = {
  maxCompletionTokens: /max_completion_tokens/,
  noEffortWithTools: /tools with reasoning_effort/i,
  noTemperature: /temperature/i,
  nearestEffort: EFFORT,
  noEffort: EFFORT,
  noEncryptedReasoning: /encrypted content is not supported/i,
  /** The signatures no longer hold, as when a gateway has moved to another account. */
  noReasoningOnce:
    /(invalid|corrupted) .?(thought.)?signature|could not be verified|bound to a different|required (following|'reasoning') item/i,
  standInSignatures: /thought.?signature/i,
  noReasoningContent: new RegExp(`^(?=.*reasoning_content)(?=.*(${UNKNOWN}))`, 'is'),
  alwaysReasoningContent: /reasoning_content/,
  noCacheHints: /prompt_cache_/,
  shortDescriptions: /description.{0,40}too long/i,
  plainSchemas: /function_?declarations|schema|pattern must/i,
  shortCallIds: /call.?id.{0,80}(long|length|pattern)|(tool_calls\[\d+\]|tool_use)\.id/i,
};

type Learned = keyof typeof SIGNS;
export type Quirk = Learned | 'portableCallIds';

/** The quirks that a refusal points to, other than those that were already allowed for. */
export const quirksIn = (refusal: string, known: ReadonlySet<Quirk>): Quirk[] =>
  (Object.keys(SIGNS) as Learned[]).filter((quirk) => !known.has(quirk) && SIGNS[quirk].test(refusal));
