/** `text` is what the page said, if it said anything. */
const reported =
  (what: string) =>
  ({ text }: { text?: string }) =>
    text === undefined ? `${what}.` : `${what}: ${text}`;

export const PAGE_FAULTS = {
  'page.not_waiting': 'The run does not wait for a page. Another tab may have claimed it.',
  'page.not_page_action': 'The run is not that of a page action.',
  'page.function_unknown': reported('The page has registered no function of that name'),
  'page.function_threw': reported("The page's function threw"),
  'page.result_not_json': reported("The page's function returned something that is not JSON"),
  'page.function_too_slow': reported("The page's function did not answer in time"),
  'page.no_report': 'The page did not report on its function in time. It may have run.',
  'page.not_claimed': 'No page took the function in time, and it was not run.',
};
