/** A seeded generator of numbers in [0, 1). */
export function seeded(seed: number) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A `fetch` that always gives this reply, cut into pieces of the sizes that `nextSize` returns. */
export function cannedFetch({ status = 200, headers = {}, body }, nextSize = () => Infinity) {
  return async () => {
    const bytes = Buffer.from(body);
    let at = 0;
    const stream = new ReadableStream({
      pull(controller) {
        if (at >= bytes.length) return controller.close();
        const end = Math.min(bytes.length, at + nextSize());
        controller.enqueue(bytes.subarray(at, end));
        at = end;
      },
    });
    return new Response(stream, { status, headers });
  };
}

/** Server-sent events, from objects or from their text. */
export const sse = (...events) =>
  events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`).join('');
