/** Light in any theme, since it is a document to print. */
export const REPORT_STYLE = `
@page { margin: 18mm 17mm; @bottom-right { content: counter(page); font: 9pt system-ui, sans-serif; color: #566072 } }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { margin: 0; background: #fff; color: #1b2230; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
main { max-width: 52em; margin: auto; padding: 2em 1em }
h1 { margin: 0 0 .3em; font-size: 1.75em; line-height: 1.2 }
h2 { margin: 1.7em 0 .5em; padding-bottom: .2em; border-bottom: 2px solid #2a4fc9; font-size: 1.25em }
h3 { margin: 1.2em 0 .3em; font-size: 1em }
h2, h3, p:has(+ ul, + ol, + .map, + .edits, + table, + .call) { break-after: avoid }
h3.error { color: #a8201a }
h3.warning { color: #855000 }
p, ul, ol { margin: .45em 0 }
li, tr, p, .map { break-inside: avoid }
code, del, ins, .file { font: .88em/1.5 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; overflow-wrap: anywhere }
code { padding: 0 .2em; border-radius: 3px; background: #f1f3f6; -webkit-box-decoration-break: clone }
.footnote { color: #566072; font-size: .9em }
.call:not(h2 ~ *) { margin: 1em 0; font-size: 1.15em; font-weight: 600 }
.call { padding: .55em .8em; border-left: 4px solid #2a4fc9; background: #f1f5ff }
.call:has(b) { border-color: #855000; background: #fff6e5 }
.logo { display: block; max-width: 14em; max-height: 4.5em; margin-bottom: 1.2em }
.edits { margin: .5em 0; border: 1px solid #dde1e7; border-radius: 4px }
.edits div { break-inside: avoid }
.edits b { display: block; padding: .25em .7em; color: #566072; font-size: .85em; overflow-wrap: anywhere }
del, ins { display: block; padding: .1em .8em .1em 2.2em; text-decoration: none; white-space: pre-wrap; background: #e4f5ea }
del { background: #fdeceb }
del::before, ins::before { content: '+'; display: inline-block; width: 1.4em; margin-left: -1.4em; font-weight: 700 }
del::before { content: '−' }
table { width: 100%; margin: .6em 0; border-collapse: collapse; font-size: .93em }
th, td { padding: .3em .9em .3em 0; border-bottom: 1px solid #dde1e7; text-align: left; vertical-align: top }
th { color: #566072; font-size: .9em }
.file { padding: .6em .6em .6em 4.2em; background: #f4f5f7; font-size: .78em; white-space: pre-wrap }
.file li { min-height: 1.5em }
.file li::marker { color: #566072 }
.map { position: relative; aspect-ratio: 2; margin: .6em 0 }
.map div { position: absolute; overflow: hidden; padding: .3em .45em; border: 1.5px solid #fff; background: #e4f5ea; font-size: .8em; line-height: 1.3 }
.map div > * { display: block; overflow: hidden; padding: 0; background: none; text-overflow: ellipsis; white-space: nowrap }
.map code { font-weight: 700 }
.map .blocked, .map .newly-blocked { background: repeating-linear-gradient(135deg, #fdecd9 0 7px, #f9d3a9 7px 8.5px) }
.map .newly-blocked { outline: 2px solid #a8201a; outline-offset: -3px }
.map .newly-open { outline: 2px solid #136c37; outline-offset: -3px }
@media print { body { font-size: 10pt } main { max-width: none; padding: 0 } .long { columns: 2; column-gap: 4em } }
@media screen and (max-width: 600px) {
  h1 { font-size: 1.4em }
  .map, .wide thead, .wide td:empty { display: none }
  .wide, .wide tbody, .wide tr, .wide td { display: block }
  .wide tr { padding: .5em 0; border-bottom: 1px solid #dde1e7 }
  .wide td { padding: 0; border: 0 }
  .wide td:first-child { font-weight: 700 }
  .wide td + td::before { content: attr(data-label) ': '; color: #566072 }
}
`;
