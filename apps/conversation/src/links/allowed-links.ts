// The links that a model may write: to the agent's own hosts, or whole from a record, a result or the builder.
import type { Agent } from '@wakil/contracts';
import { nodeIn, readVariable } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import { typeOf } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { argsOf } from '../prompts/call-args';
import type { PromptMessage } from '../prompts/prompt';
import { ADDRESS_CHARACTERS, digitsOf, readingsOf } from './addresses';

const LINKS = new RegExp(`(?:https?://|www\\.|mailto:)${ADDRESS_CHARACTERS}+`, 'gi');
/** As in `partner.example/help`. */
const WITHOUT_SCHEME = new RegExp(
  `(?<![\\w@./-])(?:[a-z\\d-]{1,63}\\.){1,5}[a-z]{2,24}/${ADDRESS_CHARACTERS}*`,
  'gi',
);
const EMAILS = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d.-]{0,250}[a-z\d]/gi;
const PHONES = /\d[\d ().-]{1,24}\d/g;

export interface AllowedLinks {
  isOwnHost(host: string): boolean;
  /** A web address, a `mailto:` with or without a query, or `tel:` and digits. */
  isKnown(address: string): boolean;
}

const emailsIn = (text: string) => (text.match(EMAILS) ?? []).map((email) => `mailto:${email.toLowerCase()}`);

/** A model may add the scheme that an address lacks, and leave it out before `www.`. */
function spellingsOf(link: string): string[] {
  if (/^(?:https?|mailto):/i.test(link)) return [link, link.replace(/^https?:\/\/(?=www\.)/i, '')];
  return [link, `https://${link}`, `http://${link}`];
}

function linksIn(json: string): string[] {
  const text = json.replace(/\\[nrt]/g, ' ');
  const phones = (text.match(PHONES) ?? []).map((phone) => `tel:${digitsOf(phone)}`);
  const links = [LINKS, WITHOUT_SCHEME].flatMap((pattern) => text.match(pattern) ?? []);
  return [...links.flatMap(readingsOf).flatMap(spellingsOf), ...emailsIn(text), ...phones];
}

const builderLinks = new WeakMap<Agent, Set<string>>();

function linksOfBuilder(agent: Agent): Set<string> {
  const { instructions, greeting, flow, actions } = agent;
  const texts = [instructions, greeting, flow, actions?.map(({ whenToUse, args }) => [whenToUse, args])];
  const links = builderLinks.get(agent) ?? new Set(linksIn(stringifyJson(texts)));
  builderLinks.set(agent, links);
  return links;
}

function linksInData({ agent, state, visitor }: Turn, said: PromptMessage[]): Set<string> {
  const results = Object.entries(state.variables).filter(([key]) => {
    const source = nodeIn(agent, readVariable(key).node);
    return source && typeOf(source).givesData;
  });
  const links = new Set(linksIn(stringifyJson([visitor.visible, results])));
  // An API may echo what the model has passed, and that does not make it the API's.
  const passed = new Set<string>();
  for (const one of said) {
    // The visitor's own email address may be said back.
    if (one.role === 'user') for (const email of emailsIn(one.text)) links.add(email);
    if (one.role !== 'tool') continue;
    for (const link of linksIn(stringifyJson(argsOf(one.call) ?? null))) passed.add(link);
    for (const link of linksIn(one.text)) if (!passed.has(link)) links.add(link);
  }
  return links;
}

/** The known links are gathered only once a reply has a link, which most have not. */
export function allowedLinks(turn: Turn, said: PromptMessage[]): AllowedLinks {
  const { allowedHosts = [], allowedOrigins = [] } = turn.agent;
  let inData: Set<string> | undefined;
  let hosts: Set<string> | undefined;
  const hostsOf = () => [...allowedHosts, ...allowedOrigins.map((origin) => new URL(origin).hostname)];
  return {
    isOwnHost: (host) =>
      (hosts ??= new Set(hostsOf().map((own) => own.toLowerCase()))).has(host.toLowerCase()),
    isKnown: (address) =>
      linksOfBuilder(turn.agent).has(address) || (inData ??= linksInData(turn, said)).has(address),
  };
}
