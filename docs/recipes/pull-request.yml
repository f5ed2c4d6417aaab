name: robots.txt
on:
  pull_request:
    paths: [public/robots.txt]
permissions:
  contents: read
  pull-requests: write
env:
  FILE: public/robots.txt
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # The first parent of the merge commit is the base branch.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - name: Say what changes
        run: |
          git show "HEAD^:$FILE" > "$RUNNER_TEMP/before.txt" || echo 'The file is new.'
          # Exit code 1 only says that the files differ.
          npx --no robots-workbench compare "$RUNNER_TEMP/before.txt" "$FILE" --format markdown \
            > "$RUNNER_TEMP/comment.md" || [ $? -eq 1 ]
          cat "$RUNNER_TEMP/comment.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Post it as a comment
        if: github.event.pull_request.head.repo.full_name == github.repository # A fork may not.
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/comment.md" --edit-last --create-if-none
      - name: Fail on a problem
        if: ${{ !cancelled() }}
        run: npx --no robots-workbench lint "$FILE" --fail-on warning --format github
