// Reads back what a request body asks for, whatever its protocol. It shares no code with the client.

const defined = (...values) => values.find((value) => value !== undefined);

function reasoningOf(body) {
  const own = { ...body, ...body.additionalModelRequestFields };
  const { thinking, reasoning, reasoningConfig } = own;
  const gemini = own.generationConfig?.thinkingConfig ?? own.extra_body?.google?.thinking_config;
  const effort = defined(
    own.reasoning_effort,
    own.reasoning_config,
    reasoning?.effort,
    own.output_config?.effort,
    reasoningConfig?.maxReasoningEffort,
    gemini?.thinkingLevel,
    gemini?.thinking_level,
  );
  const budget = defined(thinking?.budget_tokens, gemini?.thinkingBudget, gemini?.thinking_budget);
  const type = (thinking ?? reasoningConfig)?.type;
  const enabled = defined(
    type && type !== 'disabled',
    reasoning?.enabled,
    own.enable_thinking,
    (own.chat_template_args ?? own.chat_template_kwargs)?.enable_thinking,
  );
  const off = effort === 'none' || budget === 0 || enabled === false;
  const on = !off && Boolean(effort || budget || enabled || gemini?.includeThoughts || gemini?.include_thoughts);
  return { on, off, effort: off ? undefined : effort, budget, summary: reasoning?.summary };
}

export function readWire(body) {
  const config = { ...body, ...body.generationConfig, ...body.inferenceConfig };
  const choice = JSON.stringify([
    body.tool_choice,
    body.toolConfig?.toolChoice,
    body.toolConfig?.functionCallingConfig,
  ]);
  return {
    ...reasoningOf(body),
    temperature: config.temperature,
    penalty: defined(config.frequency_penalty, config.frequencyPenalty),
    cap: defined(
      ...['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'maxOutputTokens', 'maxTokens'].map(
        (name) => config[name],
      ),
    ),
    forced: /"(required|any)"/i.test(choice),
    schema: Boolean(body.outputConfig?.textFormat),
  };
}
