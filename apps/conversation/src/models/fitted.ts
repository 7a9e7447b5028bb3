import { fitPrompt } from '../prompts/fit-prompt';
import type { ModelSize, Prompt } from '../prompts/prompt';

/** Where the messages do not all fit, the model's reasoning goes before anything that was said. */
export async function fitted(prompt: Prompt, size: ModelSize): Promise<Prompt | undefined> {
  const whole = await fitPrompt(prompt, size);
  if (whole?.said === prompt.said || !prompt.said.some((one) => one.role === 'assistant' && one.reasoning))
    return whole;
  const said = prompt.said.map((one) => (one.role === 'assistant' ? { ...one, reasoning: undefined } : one));
  return fitPrompt({ ...prompt, said }, size);
}
