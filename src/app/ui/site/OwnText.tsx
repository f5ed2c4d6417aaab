import { useState, type ReactNode } from 'react';
import { servedText } from '../../../core/robots/syntax/robots-file.ts';
import { missingLiveFile, pastedLiveFile, type LiveFile } from '../../commands/live-file.ts';
import { readRobotsFile } from '../../commands/open-file.ts';
import { FileButton, LinkButton } from '../common/buttons.tsx';

interface Props {
  /** Of the robots.txt. */
  url: string;
  /** Reading throws where the text is no robots.txt. */
  onFile: (read: () => LiveFile | Promise<LiveFile>) => void;
}

/** Takes a site's robots.txt from the user, in place of the site. */
export function OwnText({ url, onFile }: Props): ReactNode {
  const [text, setText] = useState('');
  return (
    <>
      <p>
        Open{' '}
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>{' '}
        and paste its text here.
      </p>
      <textarea
        className="mono"
        aria-label="The file’s text"
        rows={4}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="row">
        <button
          type="button"
          disabled={text === ''}
          onClick={() => onFile(() => pastedLiveFile(url, text))}
        >
          Use this text
        </button>
        <FileButton
          onFiles={([file]) =>
            file && onFile(async () => pastedLiveFile(url, servedText(await readRobotsFile(file))))
          }
        >
          Open a file
        </FileButton>
        <LinkButton onClick={() => onFile(() => missingLiveFile(url))}>
          This site has no file
        </LinkButton>
      </div>
    </>
  );
}
