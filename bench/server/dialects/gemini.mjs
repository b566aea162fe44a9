import { CALL, MODEL } from '../../lib/data.mjs';

export const PATH = /:(streamG|g)enerateContent$/;

export function render(deltas, isCall) {
  const reply = (part, count, finishReason) => ({
    candidates: [{ content: { parts: [part], role: 'model' }, finishReason, index: 0 }],
    usageMetadata: { promptTokenCount: 16, candidatesTokenCount: count, totalTokenCount: 16 + count },
    modelVersion: MODEL,
    responseId: 'Bx2kq9TzLw04HnVd8RsYe1',
  });
  const text = deltas.join('');
  const whole = reply(isCall ? { functionCall: { ...CALL, args: JSON.parse(text) } } : { text }, deltas.length, 'STOP');
  // Gemini sends a call in one piece.
  const chunks = isCall
    ? [whole]
    : [...deltas.map((delta, index) => reply({ text: delta }, index + 1)), reply({ text: '' }, deltas.length, 'STOP')];
  return { events: chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`), json: whole };
}
