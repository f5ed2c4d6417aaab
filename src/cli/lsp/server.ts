import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  CodeActionKind,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type CancellationToken,
  type Connection as Protocol,
  type ServerCapabilities,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createConnection } from 'vscode-languageserver/node';
import { previewTidy } from '../../core/advice/tidy/tidy.ts';
import { getOrCreate } from '../../core/base/memo.ts';
import { plainText, present, type Message } from '../../core/base/text/message.ts';
import type { ExitCode } from '../output.ts';
import { completionList, foldsOf, hoverAt, symbolsOf } from './assistance.ts';
import { DocumentVersion } from './document-version.ts';
import { actionsFor, diagnosticsOf, FIX_ALL } from './problems.ts';
import { semanticTokensOf, TOKEN_LEGEND } from './semantic-tokens.ts';

/** Keys that come faster than this are linted together. A document that has just opened waits for none. */
const PAUSE_MS = 50;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  completionProvider: { triggerCharacters: [' '] },
  hoverProvider: true,
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  semanticTokensProvider: { legend: TOKEN_LEGEND, full: true },
};

export function serveLanguage(connection: Protocol): void {
  const documents = new TextDocuments(TextDocument);
  const versions = new Map<string, DocumentVersion>();
  const timers = new Map<string, NodeJS.Timeout>();
  let takesVersions = false;

  const versionOf = (document: TextDocument): DocumentVersion =>
    getOrCreate(versions, document.uri, () => new DocumentVersion(document));

  function forget(uri: string): void {
    versions.delete(uri);
    clearTimeout(timers.get(uri));
    timers.delete(uri);
  }

  /**
   * Answers for the text as it was asked about, but first lets a waiting cancellation or edit be seen.
   * An edit to an earlier text could do harm, so `edits` are dropped then.
   */
  function answering<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    answer: (version: DocumentVersion, params: Params) => Result,
    gives?: 'edits',
  ): (params: Params, token: CancellationToken) => Promise<Result | null> {
    return async (params, token) => {
      const document = documents.get(params.textDocument.uri);
      if (!document) return null;
      const version = versionOf(document);
      await nextTurn();
      await nextTurn();
      if (token.isCancellationRequested)
        throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
      return gives === 'edits' && versions.get(document.uri) !== version
        ? null
        : answer(version, params);
    };
  }

  function tell(message: Message): void {
    void connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: plainText(message),
    });
  }

  connection.onInitialize(({ capabilities }) => {
    takesVersions = capabilities.workspace?.workspaceEdit?.documentChanges ?? false;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'robots-workbench' } };
  });
  documents.onDidChangeContent(({ document }) => {
    const { uri, version } = document;
    const pause = timers.has(uri) ? PAUSE_MS : 0;
    forget(uri);
    const publish = (): void =>
      void connection.sendDiagnostics({
        uri,
        version,
        diagnostics: diagnosticsOf(versionOf(document)),
      });
    timers.set(uri, setTimeout(publish, pause));
  });
  documents.onDidClose(({ document: { uri } }) => {
    forget(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  connection.onCodeAction(
    answering((version, params) => actionsFor(version, params, takesVersions), 'edits'),
  );
  connection.onCompletion(answering(completionList));
  connection.onHover(answering((version, { position }) => hoverAt(version, position)));
  connection.onDocumentSymbol(answering(symbolsOf));
  connection.onFoldingRanges(answering(foldsOf));
  const tokens = answering(semanticTokensOf);
  connection.languages.semanticTokens.on(
    async (params, token) => (await tokens(params, token)) ?? { data: [] },
  );
  connection.onDocumentFormatting(
    answering((version) => {
      if (version.refusal) return [];
      const preview = previewTidy(version.file, 'in-place');
      present([preview.refusal, ...preview.cautions]).forEach(tell);
      return version.editsOf(preview);
    }, 'edits'),
  );

  documents.listen(connection);
  connection.listen();
}

export function lsp(): ExitCode {
  serveLanguage(createConnection(process.stdin, process.stdout));
  return 0;
}
