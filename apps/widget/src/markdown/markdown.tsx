/** @jsxImportSource preact */
import { readMarkdown, safeLink, type Tree } from '@wakil/display';
import { type ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';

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

function draw(tree: Tree): ComponentChildren {
  if (typeof tree === 'string') return tree;
  const { tag, href, start, align } = tree;
  const children = tree.children.map(draw);
  if (tag === 'a') return <Link to={href}>{children}</Link>;
  const element = h(tag as string, { start, class: align }, children);
  return tag === 'pre' || tag === 'table' ? (
    <div class="wide" tabIndex={0}>
      {element}
    </div>
  ) : (
    element
  );
}

/** Elements are made one by one, so HTML in the text stays text. */
export function Markdown({ text }: { text: string }) {
  return <>{useMemo(() => readMarkdown(text).map(draw), [text])}</>;
}
