/** An element that stays in the page. It is beside the body, which routers replace and transforms displace. */
export function keepHost(onReturn: () => void): HTMLElement {
  const host = document.createElement('wakil-chat');
  // To the page these come from the host and not from a field, so its shortcuts would fire.
  for (const type of ['keydown', 'keypress', 'keyup'])
    host.addEventListener(type, (event) => event.stopPropagation());
  const observer = new MutationObserver(() => {
    if (host.isConnected) return;
    place();
    onReturn();
  });
  function place() {
    document.documentElement.append(host);
    for (const parent of [document, document.documentElement]) observer.observe(parent, { childList: true });
  }
  place();
  return host;
}
