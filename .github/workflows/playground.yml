# Publishes the playground on GitHub Pages, once the repository's settings name Actions as the
# source of its pages. This workflow has never been run.
name: playground
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # whose Emscripten the page is tested with
    steps:
      - uses: actions/checkout@v4
      - run: scripts/playground && mkdir site && cp build/playground.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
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
        uses: actions/deploy-pages@v4
