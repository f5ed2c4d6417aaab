import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';

export const URI = 'file:///site/robots.txt';

/** An editor with one document, talking to the built command over its standard streams. */
export async function startLanguageServer(
  [program, ...args] = [process.execPath, 'lib/cli/bin.js'],
) {
  const child = spawn(program, [...args, 'lsp', '--stdio']);
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const [events, published] = [new EventEmitter(), []];
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.push(params);
    events.emit(`version ${params.version}`, params.diagnostics);
  });
  connection.listen();
  const { capabilities } = await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    capabilities: { workspace: { workspaceEdit: { documentChanges: true } } },
  });
  let version = 0;
  /** Resolves to the diagnostics of the version that it makes. */
  function send(method, textDocument, rest) {
    const diagnostics = new Promise((resolve) => events.once(`version ${++version}`, resolve));
    void connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri: URI, version, ...textDocument },
      ...rest,
    });
    return diagnostics;
  }
  return {
    capabilities,
    published,
    open: (text) => send('didOpen', { languageId: 'robots', text }),
    change: (text, range) => send('didChange', {}, { contentChanges: [{ text, range }] }),
    ask: (method, params) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: URI }, ...params }),
    async stop() {
      const exited = once(child, 'exit');
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      return (await exited)[0];
    },
  };
}

export const rangeAt = (line, from, to = from) => ({
  start: { line, character: from },
  end: { line, character: to },
});
