# A GitHub Actions workflow that fails a pull request which makes your plugin slower. Copy it to
# .github/workflows/, and set the repository variable MAZEBENCH_REPOSITORY to the OWNER/NAME of a
# copy of mazebench. Change the last step to suit your plugin and your mazes.
name: race
on: pull_request
permissions:
  contents: read

jobs:
  race:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # the merge, and the base that is its first parent
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.MAZEBENCH_REPOSITORY }}
          path: .mazebench
      - name: Install mazebench
        run: |
          . .mazebench/scripts/setup.sh
          need build # installs the packages that are missing
          cmake -S .mazebench -B .mazebench/build -DMAZEBENCH_PEERS=OFF
          cmake --build .mazebench/build -j "$cores"
          sudo cmake --install .mazebench/build
      - name: Race the pull request against its base
        run: |
          .mazebench/examples/race.sh HEAD^ HEAD \
            'cc -O2 -shared -fPIC mine.c -o mine.so' mine.so mazes/*.txt
