import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // CodeMirror adds its styles, and the pictures of its marks, from script.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // For "Load from a site".
  'connect-src https: http:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The development server needs inline scripts. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
      ),
  };
}
