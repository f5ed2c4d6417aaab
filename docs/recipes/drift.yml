name: Audit the live sites
on:
  # In a public repository, GitHub pauses a schedule after 60 days with no commit, and mails you first.
  schedule:
    - cron: '17 6 * * *'
  workflow_dispatch:
permissions:
  contents: read
env:
  # One site a line. After it may come the file in this repository that it should serve.
  SITES: |
    https://www.example.com public/robots.txt
    https://blog.example.com
jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci
      - name: Fail if a site has an error, is down, or serves another file
        run: |
          failed=0
          while read -r site file <&3; do
            [ -n "$site" ] || continue
            echo "== $site"
            npx --no robots-workbench audit "$site" || failed=1
            if [ -n "$file" ]; then
              npx --no robots-workbench compare --strict "$file" "$site" || failed=1
            fi
          done 3<<< "$SITES"
          exit "$failed"
