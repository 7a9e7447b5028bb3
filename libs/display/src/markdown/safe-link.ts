/** The address, if it is one that a visitor may be sent to. It must be absolute. */
export function safeLink(target = ''): string | undefined {
  return /^(https?:\/\/|mailto:|tel:)/i.test(target) ? target : undefined;
}
