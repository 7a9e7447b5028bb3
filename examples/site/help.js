const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** Lists the questions at `url`, and makes the page's button open the chat. */
export async function showHelp(url) {
  // A function in the queue gets the widget's API, whenever the widget has loaded.
  document.querySelector('[data-chat]').onclick = () =>
    (window.WakilAgentQueue ??= []).push((agent) => agent.open());

  const { faq } = await (await fetch(url)).json();
  for (const { id, question, answer } of faq) {
    const entry = Object.assign(document.createElement('article'), { id: `faq-${id}` });
    entry.append(element('h3', question), element('p', answer));
    document.querySelector('.faq').append(entry);
  }
  // A reference in the chat links to an entry that was not there when the page loaded.
  if (location.hash) location.replace(location.hash);
}
