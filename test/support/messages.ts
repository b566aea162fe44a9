export const user = (content) => ({ role: 'user', content });

export const call = (id, name = 'ls', args = '{}') => ({ id, type: 'function', function: { name, arguments: args } });

export const calling = (...calls) => ({ role: 'assistant', content: null, tool_calls: calls });

export const answer = (id, content = 'a') => ({ role: 'tool', tool_call_id: id, content });

export const tool = (name, parameters = { type: 'object', properties: {} }) => ({
  type: 'function',
  function: { name, parameters },
});

export const text = (value) => ({ type: 'text', text: value });

export const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };

export const pdf = { type: 'file', file: { filename: 'a.pdf', file_data: 'data:application/pdf;base64,BBBB' } };
