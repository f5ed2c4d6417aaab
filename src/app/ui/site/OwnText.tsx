import '../start/start.css';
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
  const take = (pasted: string): void => onFile(() => pastedLiveFile(url, pasted));
  return (
    <>
      <ol className="two-steps">
        <li>
          Open{' '}
          <a href={url} target="_blank" rel="noreferrer">
            {url}
          </a>{' '}
          and copy all of its text.
        </li>
        <li>
          Paste it here.
          <textarea
            className="mono"
            aria-label="The file’s text"
            rows={2}
            spellCheck={false}
            value={text}
            onPaste={(event) => {
              event.preventDefault();
              const pasted = event.clipboardData.getData('text/plain');
              if (pasted.trim() !== '') take(pasted);
            }}
            onChange={({ target: { value } }) => {
              setText(value);
              // A phone's keyboard can paste with no paste event.
              if (value.length > text.length + 1) take(value);
            }}
          />
        </li>
      </ol>
      <div className="row">
        <FileButton
          className="link"
          onFiles={([file]) =>
            file && onFile(async () => pastedLiveFile(url, servedText(await readRobotsFile(file))))
          }
        >
          Open a file
        </FileButton>
        <span className="muted" aria-hidden>
          ·
        </span>
        <LinkButton onClick={() => onFile(() => missingLiveFile(url))}>
          This site has no file
        </LinkButton>
      </div>
    </>
  );
}
