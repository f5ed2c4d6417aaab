import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

/** Starts the server that is packed beside it. */
export async function activate(context: ExtensionContext): Promise<void> {
  const client = new LanguageClient(
    'robotsWorkbench',
    'Robots Workbench',
    { module: context.asAbsolutePath('server.cjs'), transport: TransportKind.stdio },
    { documentSelector: [{ language: 'robots-txt' }] },
  );
  context.subscriptions.push(client);
  await client.start();
}
