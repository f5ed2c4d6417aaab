// A reporter for Vitest and Playwright. In CI a skip means that a program or the corpus is missing.
export default class NoSkips {
  skipped = [];

  onTestCaseResult(test) {
    if (test.result().state === 'skipped') this.skipped.push(test.fullName);
  }

  onTestRunEnd() {
    if (this.onEnd()) process.exitCode = 1;
  }

  onTestEnd(test, { status }) {
    if (status === 'skipped') this.skipped.push(test.title);
  }

  onEnd() {
    if (!process.env.CI || this.skipped.length === 0) return undefined;
    console.error(`CI must run every test. These were skipped:\n${this.skipped.join('\n')}`);
    return { status: 'failed' };
  }
}
