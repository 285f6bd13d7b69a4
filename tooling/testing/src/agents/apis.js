// The three model APIs, as far as a scripted model needs them. Each has:
//   matches(url)         whether a request is for it
//   tools(body)          the tools on offer, as { name, namespace? }
//   results(body)        the tool results in the conversation, as [call id, text]
//   shell(command)       a call of the agent's own shell tool
//   events(calls, text)  a streamed answer, which is the calls if there are any, or else the text

const textOf = (content) =>
  typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('\n');

const anthropic = {
  matches: (url) => /\/messages(\?|$)/.test(url),
  tools: ({ tools = [] }) => tools,
  results: ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map(({ tool_use_id: id, content = '' }) => [id, textOf(content)]),
  shell: (command) => ({ tool: 'Bash', input: { command } }),
  events(calls, text) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const blocks = calls.map(({ id, name, input }) => [
      { type: 'tool_use', id, name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    ]);
    if (calls.length === 0)
      blocks.push([
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ]);
    const id = `msg_${crypto.randomUUID()}`;
    return [
      {
        type: 'message_start',
        message: { id, type: 'message', role: 'assistant', model: 'stand-in', content: [], usage },
      },
      ...blocks.flatMap(([block, delta], index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};

const openai = {
  matches: (url) => url.endsWith('/responses'),
  tools: ({ tools = [] }) =>
    tools.flatMap((tool) => tool.tools?.map((inner) => ({ ...inner, namespace: tool.name })) ?? tool),
  results: ({ input }) =>
    input
      .filter(({ type }) => type === 'function_call_output')
      .map(({ call_id: id, output }) => [id, textOf(output)]),
  shell: (cmd) => ({ tool: 'exec_command', input: { cmd } }),
  events(calls, text) {
    const items = calls.map(({ id, name, namespace, input }) => ({
      type: 'function_call',
      call_id: id,
      name,
      namespace,
      arguments: JSON.stringify(input),
    }));
    if (calls.length === 0)
      items.push({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] });
    const response = { id: `resp_${crypto.randomUUID()}` };
    return [
      { type: 'response.created', response },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response },
    ];
  },
};

const google = {
  matches: (url) => url.includes(':streamGenerateContent'),
  tools: ({ tools = [] }) => tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
  results: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => functionResponse ?? [])
      .map(({ id, response }) => [id, response.output ?? response.error]),
  shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
  events(calls, text) {
    const parts = calls.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } }));
    const content = { role: 'model', parts: calls.length > 0 ? parts : [{ text }] };
    return [{ candidates: [{ content, finishReason: 'STOP' }] }];
  },
};

export const apis = [anthropic, openai, google];
