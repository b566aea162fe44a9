import { appendFileSync } from 'node:fs';
import { BasicTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';

/** A tracer provider that writes a line of JSON for each span. An application would use an OTLP exporter. */
export function fileTracer(file) {
  const exporter = {
    export(spans, done) {
      for (const span of spans) {
        const { name, attributes, duration, parentSpanContext } = span;
        const line = { name, id: span.spanContext().spanId, parent: parentSpanContext?.spanId, duration, attributes };
        appendFileSync(file, `${JSON.stringify(line)}\n`);
      }
      done({ code: 0 });
    },
    shutdown: async () => {},
  };
  return new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
}
