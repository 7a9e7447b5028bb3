// Tells what a site puts around every page from what the page itself says.

/** An element, with the sizes of what is inside it. */
export interface Measured {
  tag: string;
  attributes: Record<string, string | undefined>;
  chars: number;
  linkChars: number;
  links: number;
  /** Whether it holds the page's main part, or its main heading. */
  hasTitle: boolean;
}

const TAGS = /^(nav|dialog|noscript|select|iframe)$/;
const ROLES = /^(navigation|contentinfo|search|menu|menubar|dialog|alertdialog)$/;
const NAMES =
  /(^|\s)((site|page|global|main)[-_]?)?footer(\s|$)|(^|\s)(breadcrumbs?|skip-?link|sr-only|headerlink|hash-link|cookie[-_]?(banner|consent|notice|bar|law-info-bar)|onetrust-consent-sdk|disqus_thread)(\s|$)/i;
/**
 * What help desks, blogs and documentation sites put beside an article. Readers' comments must never pass for the
 * company's word. These count only as classes, since a section about comments has that word as its id.
 */
const BESIDE_ARTICLE =
  /(^|\s)(comments(-area)?|comment-?(list|respond)|(article|post|entry)-(comments|votes|subscribe|relatives|author|meta|share|sidebar)|(related|recent)-(articles|posts)|jp-relatedposts|sharedaddy|social-share|share-buttons|site-(title|description)|table-of-contents|theme-doc-toc-\w+)(\s|$)/i;
/** These may also name a restaurant's menu or an article's own header, so they count only outside the content. */
const OUTER_NAMES = /(^|[\s_-])(header|masthead|sidebar|menu|nav|navbar|navi|navigation|topbar)([\s_-]|$)/i;
const BLOCKS = /^(div|ul|ol|table|section|aside|header|footer|p|td)$/;

/** `isInContent` says that a `main`, `article` or `section` is around it. Folded answers stay, though they are hidden. */
export function isFurniture(element: Measured, isInContent: boolean): boolean {
  const { tag, attributes, chars, linkChars, links, hasTitle } = element;
  const { role = '', id = '', class: classes = '' } = attributes;
  if (hasTitle || /^(html|body|main|article)$/.test(tag)) return false;
  if (TAGS.test(tag) || ROLES.test(role) || NAMES.test(`${id} ${classes}`)) return true;
  if (BESIDE_ARTICLE.test(classes) || (!isInContent && /(^|\s)widget-area(\s|$)/.test(classes))) return true;
  if (!BLOCKS.test(tag)) return false;
  const isMostlyLinks = links >= 3 && linkChars > chars * 0.8;
  if (isInContent)
    return tag === 'footer' || (isMostlyLinks && (tag === 'aside' || OUTER_NAMES.test(`${id} ${classes}`)));
  if (/^(header|footer|aside)$/.test(tag) || /^(banner|complementary)$/.test(role)) return true;
  return isMostlyLinks || (OUTER_NAMES.test(`${id} ${classes}`) && linkChars > chars / 2);
}
