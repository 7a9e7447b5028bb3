/** Starts the work again every `ms` beside the earlier tries, and settles as the first of them does. */
export function repeating<T>(ms: number, work: () => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<T>((resolve, reject) => {
    const start = () => void work().then(resolve, reject);
    timer = setInterval(start, ms);
    start();
  }).finally(() => clearInterval(timer));
}
