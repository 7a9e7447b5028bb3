import type { Json } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import {
  jsonpath,
  JSONPathError,
  JSONPathNode,
  type JSONPathQuery,
  type JSONValue,
  TokenKind,
} from 'json-p3';
import { isXmlElement } from '../replies/parse-xml';
import { environment } from './environment';
import { standardPaths } from './path-syntax';

export interface Found {
  value: Json;
  location: (string | number)[];
}

/** The name of the member that holds a value, or that holds its list. */
export const memberName = (location: Found['location']): string =>
  location.findLast((step): step is string => typeof step === 'string' && step !== '#text') ?? '';

export interface ReplyPath {
  /** The members that it names outright. */
  names: Set<string>;
  first(value: Json): Json | undefined;
  all(value: Json): Json[];
  find(value: Json): Found[];
}

type Segment = JSONPathQuery['segments'][number];

const expectsList = ({ token, selectors }: Segment) =>
  token.kind === TokenKind.LBRACKET &&
  !selectors.some((one) => one instanceof jsonpath.selectors.NameSelector);

// The library's eager `resolve` overflows the stack on a list of some 100,000 items.
const resolve = (segment: Segment, nodes: JSONPathNode[]) => Array.from(segment.lazyResolve(nodes));

/** XML cannot tell one element from a list of one, so `[0]`, `[*]` and filters take it as such a list. */
function resolveAsList(segment: Segment, node: JSONPathNode): JSONPathNode[] {
  if (Array.isArray(node.value)) return resolve(segment, [node]);
  return resolve(segment, [new JSONPathNode([node.value], [], node.root)]).map(() => node);
}

function run({ segments }: JSONPathQuery, value: Json): Found[] {
  const isXml = isXmlElement(value);
  let nodes = [new JSONPathNode(value as JSONValue, [], value as JSONValue)];
  for (const segment of segments) {
    nodes =
      isXml && expectsList(segment)
        ? nodes.flatMap((node) => resolveAsList(segment, node))
        : resolve(segment, nodes);
  }
  return nodes as Found[];
}

/** Throws for a path that has a `pathFault`. */
export function compilePath(path: string): ReplyPath {
  const queries = standardPaths(path).map((standard) => environment.compile(standard));
  const find = (value: Json): Found[] => {
    for (const query of queries) {
      const found = run(query, value);
      if (found.length) return found;
    }
    return [];
  };
  const selectors = queries.flatMap(({ segments }) => segments.flatMap((segment) => segment.selectors));
  return {
    names: new Set(
      selectors.flatMap((one) => (one instanceof jsonpath.selectors.NameSelector ? one.name : [])),
    ),
    find,
    first: (value) => find(value)[0]?.value,
    all: (value) => find(value).map((found) => found.value),
  };
}

export function pathFault(path: string): Reason | undefined {
  try {
    compilePath(path);
    return undefined;
  } catch (error) {
    if (!(error instanceof JSONPathError)) throw error;
    return because('call.bad_json_path', { text: error.message });
  }
}
