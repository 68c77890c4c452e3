name: publish

# Before the first run, set the repository's Pages source to "GitHub Actions", and let the
# github-pages environment deploy from tags.
on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: '24'
      - id: pages
        uses: actions/configure-pages@v5
      # Before the site's address is built in, so that no test sends a phone there.
      - run: npm test
      # Packing builds the server alone, so the two editions come after it.
      - run: npm pack && node scripts/ready.mjs --editions
        env:
          ASALTO_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: file
          path: dist/asalto.html
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: package
          path: asalto-*.tgz
          if-no-files-found: error

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  file:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: file
      - uses: actions/download-artifact@v8
        with:
          name: package
      - run: gh release upload "$TAG" asalto.html asalto-*.tgz --clobber
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
