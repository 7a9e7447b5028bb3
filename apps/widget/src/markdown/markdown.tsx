/** @jsxImportSource preact */
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { safeLink } from './safe-link';

export function Link({ to, children }: { to?: string; children: ComponentChildren }) {
  const href = safeLink(to);
  return href ? (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );
}

function table({ header, rows }: Tokens.Table) {
  const row = (cells: Tokens.TableCell[], Cell: 'th' | 'td') => (
    <tr>
      {cells.map(({ tokens, align }) => (
        <Cell class={align ?? undefined}>{draw(tokens)}</Cell>
      ))}
    </tr>
  );
  return (
    <div class="wide" tabIndex={0}>
      <table>
        <thead>{row(header, 'th')}</thead>
        <tbody>{rows.map((cells) => row(cells, 'td'))}</tbody>
      </table>
    </div>
  );
}

function drawToken(token: MarkedToken): ComponentChildren {
  const inner = 'tokens' in token && token.tokens && draw(token.tokens);
  switch (token.type) {
    case 'paragraph':
      return <p>{inner}</p>;
    // A reply's headings are no part of the page's outline.
    case 'heading':
      return (
        <p>
          <strong>{inner}</strong>
        </p>
      );
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return <token.type>{inner}</token.type>;
    case 'br':
    case 'hr':
      return <token.type />;
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{draw(token.items)}</ol>
      ) : (
        <ul>{draw(token.items)}</ul>
      );
    case 'list_item':
      return <li>{inner}</li>;
    case 'code':
      return (
        <pre class="wide" tabIndex={0}>
          <code>{token.text}</code>
        </pre>
      );
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      return <Link to={token.href}>{inner}</Link>;
    case 'table':
      return table(token);
    // Loading an image would tell its host whatever a model was tricked into putting in the address.
    case 'image':
    case 'text':
    case 'escape':
      return inner || token.text;
    case 'space':
    case 'def':
      return null;
    default:
      return token.raw;
  }
}

const draw = (tokens: Token[]): ComponentChildren => tokens.map((token) => drawToken(token as MarkedToken));

/** Elements are made from the tokens one by one, so HTML in the text stays text. */
export function Markdown({ text }: { text: string }) {
  return <>{useMemo(() => draw(new Lexer({ gfm: true, breaks: true }).lex(text)), [text])}</>;
}
