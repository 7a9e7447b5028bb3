// Each family of models has its own levels, and refuses the others.
import { adapter as anthropic } from './anthropic';
import { adapter as gemini } from './gemini';
import { adapter as openAi } from './openai';

const optionsOf = (adapter, name: string, effort: string, maxOutputTokens?: number) =>
  adapter.optionsFor({
    endpoint: { name, maxOutputTokens, size: { outputTokens: 16_000 } },
    prompt: { system: 'Hi', situation: '' },
    messages: [],
    effort,
    quirks: new Set(),
  });

it.each([
  ['gpt-4.1', 'high', undefined],
  ['gpt-5-mini', 'none', 'minimal'],
  ['gpt-5.6', 'none', 'none'],
  ['gpt-5.6', 'minimal', 'low'],
  ['o3', 'none', 'low'],
])('asks %s for %s as %s', (name, effort, sent) =>
  expect(optionsOf(openAi, name, effort).providerOptions.openai.reasoningEffort).toBe(sent),
);

it.each([
  ['gemini-2.0-flash', 'high', undefined],
  ['gemini-2.5-flash', 'none', { thinkingBudget: 0 }],
  ['gemini-2.5-pro', 'none', { thinkingBudget: 128 }],
  ['gemini-3-flash', 'none', { thinkingLevel: 'minimal' }],
  ['gemini-3.1-pro', 'medium', { thinkingLevel: 'medium' }],
])('asks %s for %s as %j', (name, effort, sent) =>
  expect(optionsOf(gemini, name, effort).providerOptions.google.thinkingConfig).toEqual(sent),
);

it.each([
  ['claude-haiku-4-5-20251001', 6000, { type: 'enabled', budgetTokens: 3000 }, 3000],
  ['claude-sonnet-4-20250514', 1500, { type: 'disabled' }, 1500],
  ['claude-sonnet-4-6', 6000, { type: 'adaptive' }, 6000],
])('keeps the thinking of %s within a limit of %i', (name, limit, thinking, maxOutputTokens) =>
  expect(optionsOf(anthropic, name, 'high', limit)).toMatchObject({
    maxOutputTokens,
    providerOptions: { anthropic: { thinking } },
  }),
);
