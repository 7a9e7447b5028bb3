import { useSearchParams } from 'react-router';

/** State that is kept in the address's query, so that a link shows the same. */
export function useAddress<Name extends string>() {
  const [params, setParams] = useSearchParams();
  const values = Object.fromEntries(params) as Partial<Record<Name, string>>;
  function change(changes: Partial<Record<Name, string | null>>) {
    const next = Object.entries<string | null | undefined>({ ...values, ...changes });
    setParams(
      next.filter((pair): pair is [string, string] => !!pair[1]),
      { replace: true, preventScrollReset: true },
    );
  }
  return [values, change] as const;
}
