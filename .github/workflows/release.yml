name: Release
on:
  push:
    tags: ['v1.[0-9]+.[0-9]+']
permissions:
  contents: read
concurrency: release
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is on main, and is the package's version
        run: |
          git merge-base --is-ancestor HEAD origin/main
          test "v$(node -p "require('./package.json').version")" = "$GITHUB_REF_NAME"
      - run: npm ci
      - run: npm run check-generated
      - run: npm test

  # Apart from the job above, so that no dependency ever runs beside a token that can write.
  publish:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Move v1 and publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git push --force origin HEAD:refs/tags/v1
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
