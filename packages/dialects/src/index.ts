export { chatCompletions } from './chat-completions/index.js';
export { answeredBy } from './chat-completions/reply.js';
export { modelOf } from './chat-completions/request.js';
export { dialectOf, tokensOf } from './choose.js';
export type * from './dialect.js';
export { type Failure, failureOf, Refusal } from './failure.js';
