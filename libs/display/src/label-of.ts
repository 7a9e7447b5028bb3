/** `order_id` and `orderId` both read "Order id". */
export function labelOf(name: string): string {
  if (!/^[a-z]\w*$/.test(name)) return name;
  const spaced = name.replace(/_+|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
