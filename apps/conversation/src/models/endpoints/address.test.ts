import { addressOf } from './address';
import { sizeOf } from './model-size';

const GOOGLE = 'https://generativelanguage.googleapis.com';
const AZURE = 'https://bank.openai.azure.com';

it.each([
  ['https://api.openai.com', undefined, 'openai https://api.openai.com/v1'],
  ['https://eu.api.openai.com/v1/chat/completions', undefined, 'openai https://eu.api.openai.com/v1'],
  ['https://api.openai.com/v1/', 'openai-compatible', 'openai-compatible https://api.openai.com/v1'],
  ['https://api.openai.com.example/v1', undefined, 'openai-compatible https://api.openai.com.example/v1'],
  ['https://api.anthropic.com/v1/messages', undefined, 'anthropic https://api.anthropic.com/v1'],
  [`${GOOGLE}/v1beta/models/x:streamGenerateContent?alt=sse`, undefined, `gemini ${GOOGLE}/v1beta`],
  [`${GOOGLE}/v1beta/openai/`, undefined, `openai-compatible ${GOOGLE}/v1beta/openai`],
  [AZURE, undefined, `azure ${AZURE}/openai/v1`],
  [`${AZURE}/openai/responses?api-version=2025-04-01-preview`, undefined, `azure ${AZURE}/openai/v1`],
  [`${AZURE}/openai/deployments/x/chat/completions?api-version=1`, 'azure', `azure ${AZURE}/openai/v1`],
  [
    `${AZURE}/openai/deployments/x?api-version=1`,
    undefined,
    `openai-compatible ${AZURE}/openai/deployments/x api-version=1`,
  ],
  ['https://gateway.example/ai?team=7', 'azure', 'azure https://gateway.example/ai team=7'],
])('reads %s, given the provider %s', (url, provider: any, read) =>
  expect(Object.values(addressOf(url, provider)).join(' ').trim()).toBe(read),
);

it.each([
  ['http://ollama:11434/v1', {}, 4096, 1024],
  ['http://ollama:11434/v1', { contextTokens: 32_000, maxOutputTokens: 500 }, 32_000, 500],
  ['http://vllm:8000/v1', {}, 128_000, 4096],
  ['http://vllm:8000/v1', { maxOutputTokens: 100_000 }, 128_000, 32_000],
])('sizes %s with %j', (url, choice, contextTokens, outputTokens) =>
  expect(sizeOf('openai-compatible', url, choice)).toEqual({ contextTokens, outputTokens, maxTools: 128 }),
);
