export default async function stop(): Promise<void> {
  for (const step of (globalThis as any).teardown ?? []) await step();
}
