// The tiny model's chat template, in llama.cpp's language and in Ollama's.

export const JINJA_TEMPLATE = `
{%- if tools %}{{ '<|im_start|>system\\n<tools>' }}
  {%- for t in tools %}{{ '\\n' + (t | tojson) }}{% endfor %}{{ '\\n</tools><|im_end|>\\n' }}
{%- endif %}
{%- for m in messages %}{{ '<|im_start|>' + m.role + '\\n' }}
  {%- if m.reasoning_content %}{{ '<think>' + m.reasoning_content + '</think>' }}{% endif %}
  {%- if m.role == 'tool' %}{{ '<tool_response>' + m.content + '</tool_response>' }}
  {%- elif m.content %}{{ m.content }}{% endif %}
  {%- for c in m.tool_calls or [] %}{{ '<tool_call>\\n{"name": "' + c.function.name + '", "arguments": ' }}
    {{- c.function.arguments if c.function.arguments is string else c.function.arguments | tojson }}
    {{- '}\\n</tool_call>' }}
  {%- endfor %}{{ '<|im_end|>\\n' }}
{%- endfor %}
{%- if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}
  {%- if enable_thinking %}{{ '<think>' }}{% endif %}
{%- endif %}`.trim();

export const OLLAMA_TEMPLATE = [
  '{{ if .Tools }}<tools>{{ .Tools }}</tools>{{ end }}',
  '{{ range .Messages }}<|im_start|>{{ .Role }} {{ if eq .Role "tool" }}<tool_response>{{ end }}{{ .Content }}',
  '{{ if .ToolCalls }}<tool_call>{{ range .ToolCalls }}',
  '{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}',
  '{{ end }}</tool_call>{{ end }}<|im_end|>{{ end }}',
  '<|im_start|>assistant{{ "\\n" }}',
].join('');

// Ollama takes a model for one that thinks when its template wraps `.Thinking` in tags.
export const OLLAMA_THINKING_TEMPLATE = [
  OLLAMA_TEMPLATE.replace('{{ .Content }}', '{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}'),
  '{{ if .Think }}<think>{{ end }}',
].join('');
