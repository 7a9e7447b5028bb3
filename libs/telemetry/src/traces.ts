// Spans hold names, ids and statuses, and never a URL's path, an argument or an error's message.
import {
  type Attributes,
  context,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from '@opentelemetry/api';

let tracer: Tracer | undefined;

/** Until this is called, everything here costs one comparison. */
export function traceWith(given: Tracer | undefined): void {
  tracer = given;
}

interface Where {
  kind: keyof typeof SpanKind;
  attributes?: Attributes;
  /** A W3C traceparent from another process. Null starts a trace; left out, the present one goes on. */
  from?: string | null;
}

/** The W3C traceparent of the work that is under way, for a message to carry. */
export function currentTrace(): string | undefined {
  if (!tracer) return undefined;
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent;
}

/** Undefined while tracing is off. */
export function beginSpan(name: string, { kind, attributes, from }: Where) {
  if (!tracer) return undefined;
  const parent =
    from === undefined ? context.active() : propagation.extract(ROOT_CONTEXT, { traceparent: from });
  const span = tracer.startSpan(name, { kind: SpanKind[kind], attributes }, parent);
  return {
    around: <T>(work: () => T): T => context.with(trace.setSpan(parent, span), work),
    end(failed: boolean, more: Attributes = {}): void {
      if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
      span.setAttributes(more).end();
    },
  };
}

export function traced<T>(name: string, where: Where, work: () => Promise<T>): Promise<T> {
  const span = beginSpan(name, where);
  if (!span) return work();
  const result = span.around(work);
  result.then(
    () => span.end(false),
    () => span.end(true),
  );
  return result;
}
