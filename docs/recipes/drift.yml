name: robots.txt drift
on:
  schedule:
    - cron: '17 6 * * *'
  workflow_dispatch:
permissions:
  contents: read
env:
  FILE: public/robots.txt
  SITE: https://www.example.com
jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - name: Fail if the live file differs, or the site is down
        run: npx --no robots-workbench compare --strict "$FILE" "$SITE"
