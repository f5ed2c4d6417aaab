name: robots.txt
on:
  pull_request:
    paths: [public/robots.txt]
permissions:
  contents: read
  pull-requests: write
env:
  FILE: public/robots.txt
  URLS: seo/Pages.csv # A Search Console export or a sitemap. With '', no page is protected.
  MARKER: <!-- robots-workbench audit -->
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # The first parent of the merge commit is the base branch.
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci
      - name: Audit the file
        run: |
          git show "HEAD^:$FILE" > "$RUNNER_TEMP/base-branch.txt" || echo 'The file is new.'
          status=0
          npx --no robots-workbench audit "$FILE" --baseline "$RUNNER_TEMP/base-branch.txt" \
            ${URLS:+--urls "$URLS"} --fail-on warning --format markdown \
            > "$RUNNER_TEMP/audit.md" || status=$?
          [ -s "$RUNNER_TEMP/audit.md" ] ||
            echo 'The robots.txt audit could not run. See the log of this job.' > "$RUNNER_TEMP/audit.md"
          tee -a "$GITHUB_STEP_SUMMARY" < "$RUNNER_TEMP/audit.md"
          exit "$status"
      - name: Post it as a comment
        # A fork may not comment.
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          printf '%s\n\n' "$MARKER" | cat - "$RUNNER_TEMP/audit.md" > "$RUNNER_TEMP/comment.md"
          issues="repos/$GITHUB_REPOSITORY/issues"
          # Other workflows comment as the same user, so the marker tells which comment is this one's.
          ids=$(gh api "$issues/$NUMBER/comments" --paginate \
            --jq ".[] | select(.user.type == \"Bot\" and (.body | startswith(\"$MARKER\"))) | .id")
          if [ -n "$ids" ]; then
            gh api -X PATCH "$issues/comments/${ids##*[!0-9]}" -F "body=@$RUNNER_TEMP/comment.md" --silent
          else
            gh api -X POST "$issues/$NUMBER/comments" -F "body=@$RUNNER_TEMP/comment.md" --silent
          fi
