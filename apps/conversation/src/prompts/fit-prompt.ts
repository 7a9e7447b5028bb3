// A server may cut a prompt that is too long without a word, and a provider refuses one with too many tools.
import { bareTool } from './bare-tool';
import { FIND_TOOLS } from './find-tools';
import { fitMessages } from './fit-messages';
import type { ModelSize, Prompt, Tool } from './prompt';
import { sumOf, tokensIn, tokensOfTool } from './tokens';

/** Of the room that the system prompt leaves. It does not depend on the messages, so the tools stay as they grow. */
const TOOLS_SHARE = 0.6;
/** The one tool that fits the request best may take more. */
const BEST_TOOL_SHARE = 0.85;
/** This many that fit it best are offered without their optional arguments, if they are too large with them. */
const BEST_TOOLS = 3;

async function fitTools(
  { tools, said }: Prompt,
  room: number,
  maxTools: number,
): Promise<Tool[] | undefined> {
  if (tools.length <= maxTools && sumOf(tools, tokensOfTool) <= room * TOOLS_SHARE) return tools;
  const { rankTools } = await import('./rank-tools');
  const chosen = new Map<Tool, Tool>();
  let tokens = tokensOfTool(FIND_TOOLS);
  for (const [place, whole] of rankTools(tools, said).entries()) {
    if (chosen.size === maxTools - 1) break;
    const left = room * (chosen.size ? TOOLS_SHARE : BEST_TOOL_SHARE) - tokens;
    const tool = place < BEST_TOOLS && tokensOfTool(whole) > left ? bareTool(whole) : whole;
    if (tokensOfTool(tool) > left) continue;
    chosen.set(whole, tool);
    tokens += tokensOfTool(tool);
  }
  // They keep the builder's order, so that the same choice gives the same prompt.
  const offered = tools.flatMap((tool) => chosen.get(tool) ?? []);
  if (!offered.length) return undefined;
  return offered.length < tools.length ? [...offered, FIND_TOOLS] : offered;
}

/** The prompt as a model of this size can take it. Undefined if its instructions leave too little room. */
export async function fitPrompt(prompt: Prompt, size: ModelSize): Promise<Prompt | undefined> {
  const room = size.contextTokens - size.outputTokens - tokensIn(prompt.system) - tokensIn(prompt.situation);
  if (room <= 0) return undefined;
  const tools = await fitTools(prompt, room, size.maxTools);
  const said = tools && fitMessages(prompt.said, room - sumOf(tools, tokensOfTool));
  return tools && said && { ...prompt, tools, said };
}
