export interface WidgetApi {
  registerAction(name: unknown, run: unknown): void;
  identify(jwt: string): Promise<void>;
  logout(): Promise<void>;
  open(): void;
  close(): void;
}

const globals = window as unknown as Record<string, unknown>;

export const isPublished = (name: string): boolean =>
  !!(globals[name] as Partial<WidgetApi> | undefined)?.registerAction;

/** Gives the page the API and its queue, and takes what was queued before the script loaded. */
export function publish(name: string, api: WidgetApi): void {
  function push(...entries: unknown[]) {
    for (const entry of entries) {
      try {
        if (typeof entry === 'function') (entry as (api: WidgetApi) => void)(api);
        else api.registerAction(...(entry as [unknown, unknown]));
      } catch (error) {
        // One bad entry must not cost the page the others.
        reportError(error);
      }
    }
    return 0;
  }
  globals[name] = api;
  // The same array, since the page may hold on to it.
  const queue = (globals[`${name}Queue`] ??= []) as unknown[];
  queue.push = push;
  push(...queue.splice(0));
}
