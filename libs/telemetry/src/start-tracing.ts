import { traceWith } from './traces';

export interface Tracing {
  /** Sends the spans that still wait. */
  stop(): Promise<void>;
}

/** The SDK is loaded only here. It reads the standard OTEL_* variables itself. */
export async function startTracing(serviceName: string): Promise<Tracing> {
  const { BatchSpanProcessor, NodeTracerProvider } = await import('@opentelemetry/sdk-trace-node');
  const { OTLPTraceExporter } = await import('@opentelemetry/exporter-trace-otlp-http');
  const { detectResources, envDetector, resourceFromAttributes } = await import('@opentelemetry/resources');
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': serviceName }).merge(
      detectResources({ detectors: [envDetector] }),
    ),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  traceWith(provider.getTracer('wakil'));
  return {
    async stop() {
      traceWith(undefined);
      // A collector that is down must not make a clean stop fail.
      await provider.shutdown().catch(() => undefined);
    },
  };
}
