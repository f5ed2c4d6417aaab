/** Light in any theme, since it is a document to print. */
export const REPORT_STYLE = `
@page { margin: 15mm 16mm; @bottom-right { content: counter(page); font: 9pt system-ui, sans-serif; color: #566072 } }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { margin: 0; background: #fff; color: #1b2230; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
main { max-width: 52em; margin: auto; padding: 2em 1em }
header { display: flex; justify-content: space-between; align-items: end; gap: 1em; margin-bottom: 1.2em }
header div { flex: none; max-width: 45%; color: #566072; text-align: right }
header p { margin: 0 }
h1 { min-width: 0; margin: 0; font-size: 1.75em; line-height: 1.2 }
h2 { margin: 1.4em 0 .4em; font-size: 1.2em }
hr { margin: 2em 0; border: 0; border-top: 1px solid #dde1e7 }
.logo { max-width: 14em; max-height: 4.5em }
.call:not(h2 ~ *) { padding: 0; border: 0; background: none; font-size: 1.25em }
.figures { display: flex; gap: .8em; margin: 1em 0 }
.figures p { flex: 1; margin: 0; padding: .7em 1em; border: 1px solid #dde1e7; border-radius: 8px; color: #566072 }
.figures b { display: block; color: #1b2230; font-size: 1.8em; line-height: 1.3 }
.areas { display: grid; grid-template-columns: repeat(auto-fit, minmax(12em, 1fr)); gap: .7em .4em; padding: .8em; border: 1px solid #dde1e7; border-radius: 8px; background: #f8f9fb }
.areas p { position: relative; margin: 0; padding-left: 1.7em; color: #566072 }
.areas b { display: block; color: #1b2230 }
.areas span { color: #566072; font-size: .9em }
.areas i { position: absolute; top: .15em; left: 0; width: 1.4em; border: 1px solid; border-radius: 50%; font: 700 .85em/1.25 system-ui, sans-serif; text-align: center }
.figures .bad, .areas .error { color: #a8201a }
.figures .good, .areas .passed { color: #136c37 }
.areas .warning { color: #855000 }
figure { margin: 0 }
figcaption { color: #566072; font-size: .85em }
.chart { display: flex; gap: 3px; height: 6.5em; margin-bottom: 1.7em; border-bottom: 1px solid #dde1e7 }
.chart div { position: relative; display: flex; flex: 1; flex-direction: column-reverse; max-width: 4em }
.chart i { background: #91a7ec }
.chart i:nth-child(2) { background: #b9c0cc }
.chart i:nth-child(3) { background: #e0a335 }
.chart i:nth-child(4) { background: #bb2d28 }
.chart span { position: absolute; top: 100%; color: #566072; font-size: .8em; white-space: nowrap }
.file { padding: .6em; background: #f4f5f7; font-size: .78em; white-space: pre-wrap }
ul.file { list-style: none }
ol.file { padding-left: 4.2em }
h3 { margin: 1.1em 0 .3em; font-size: 1em }
h2, h3, p:has(+ ul, + ol, + figure, + .edits, + table, + .call) { break-after: avoid }
h3.error { color: #a8201a }
h3.warning { color: #855000 }
p, ul, ol { margin: .45em 0 }
li, table, p, figure, .file:not(.long) { break-inside: avoid }
code, del, ins, .file { font: .88em/1.5 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; overflow-wrap: anywhere }
code { padding: 0 .2em; border-radius: 3px; background: #f1f3f6; -webkit-box-decoration-break: clone }
.footnote { color: #566072; font-size: .9em }
.call { padding: .55em .8em; border-left: 4px solid #2a4fc9; background: #f1f5ff }
.call:has(b) { border-color: #855000; background: #fff6e5 }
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
.file li { min-height: 1.5em }
.file li::marker { color: #566072 }
@media print { body { font-size: 9.5pt; line-height: 1.4 } hr { break-after: page; margin: 0; border: 0 } hr + h2 { margin-top: 0 } main { max-width: none; padding: 0 } .long { columns: 2; column-gap: 4em } }
@media screen and (max-width: 600px) {
  h1 { font-size: 1.4em }
  .figures { flex-direction: column }
  .wide thead, .wide td:empty { display: none }
  .wide, .wide tbody, .wide tr, .wide td { display: block }
  .wide tr { padding: .5em 0; border-bottom: 1px solid #dde1e7 }
  .wide td { padding: 0; border: 0 }
  .wide td:first-child { font-weight: 700 }
  .wide td + td::before { content: attr(data-label) ': '; color: #566072 }
}
`;
