// Gemini's own API, as a Gemini 3 Pro model answers.
import { data, type Dialect, inputOf, piecesOf, thoughtIn } from './dialect';
import { geminiRefusal, geminiToolFault, signatureFault, STAND_IN } from './gemini-rules';

const NAME = 'gemini-3-pro';
const having = (content, field: string) => content?.parts.filter((part) => field in part) ?? [];
const textIn = (content) =>
  having(content, 'text')
    .map(({ text }) => text)
    .join('');

export const gemini: Dialect = {
  provider: 'gemini',
  name: NAME,
  base: '/v1beta',
  path: `/models/${NAME}:streamGenerateContent`,
  keyOf: (headers) => headers['x-goog-api-key'],
  read: ({ systemInstruction, contents, tools }) => ({
    system: textIn(systemInstruction),
    said: contents.flatMap((content) => {
      const results = having(content, 'functionResponse').map(({ functionResponse: { id, response } }) => ({
        role: 'tool',
        text: response.content,
        ids: [id],
      }));
      const ids = having(content, 'functionCall').map(({ functionCall }) => functionCall.id);
      return results.length
        ? results
        : { role: content.role === 'model' ? 'assistant' : 'user', text: textIn(content), ids };
    }),
    tools: Object.fromEntries(
      (tools?.[0].functionDeclarations ?? []).map(({ name, parameters }) => [name, parameters]),
    ),
    thoughts: contents
      .flatMap((content) => having(content, 'thoughtSignature'))
      .flatMap(({ thoughtSignature }) =>
        thoughtSignature === STAND_IN ? [] : thoughtIn(thoughtSignature) || [],
      ),
  }),

  faultIn(exchange) {
    const { contents, generationConfig } = exchange.body;
    // A public report: github.com/google-gemini/gemini-cli/issues/17208.
    const isUnmatched = (content, index: number) =>
      having(content, 'functionCall').length !== having(contents[index + 1], 'functionResponse').length;
    if (contents.some(isUnmatched))
      return 'Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.';
    // The SDK's page on Google: Gemini 3 Pro has these two levels.
    const { thinkingLevel = 'high' } = generationConfig.thinkingConfig ?? {};
    if (!['low', 'high'].includes(thinkingLevel))
      return `Thinking level ${thinkingLevel} is not supported for this model.`;
    const messages = contents.map((content) => ({
      role: having(content, 'functionResponse').length ? 'tool' : content.role,
      signatures: having(content, 'functionCall').map(({ thoughtSignature }) => thoughtSignature),
    }));
    return geminiToolFault(exchange.asked) || signatureFault(messages, exchange);
  },
  refusal: geminiRefusal,

  frames(reply, { sign }) {
    const thoughtSignature = sign(reply.thought ?? '');
    const frame = (parts: object[], more = {}, usageMetadata?: object) =>
      data({ candidates: [{ content: { role: 'model', parts }, ...more }], usageMetadata });
    // The arguments are put in as text, so that a long number keeps its digits.
    const calls = (reply.calls ?? []).map(([name, args, id], index) =>
      frame([{ functionCall: { id, name, args: 'ARGS' }, ...(!index && { thoughtSignature }) }]).replace(
        '"ARGS"',
        () => inputOf(args),
      ),
    );
    const usage = {
      promptTokenCount: 100,
      cachedContentTokenCount: 60,
      candidatesTokenCount: 4,
      thoughtsTokenCount: 6,
    };
    return {
      body: [
        ...(reply.thought ? [frame([{ text: reply.thought, thought: true }])] : []),
        ...piecesOf(reply).map((text) => frame([{ text }])),
        ...calls,
      ],
      end: [
        frame(
          [{ text: '', ...(!calls.length && { thoughtSignature }) }],
          { finishReason: reply.finish ?? 'STOP' },
          usage,
        ),
      ],
    };
  },
};
