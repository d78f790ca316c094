# Checks the deck on every push, playtests it, and keeps the printable PDFs with the run.
name: Deck

on: [push, pull_request]

permissions:
  contents: read

env:
  # What pip installs. To use a particular copy, give its address here: git+https://...
  STARE_TOOLS: @REQUIREMENT@

jobs:
  deck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install stare-tools
        run: pip install "$STARE_TOOLS"
      - name: Validate
        run: stare validate deck.xlsx --format github@DRAFT@
      - name: Build the PDFs
        run: stare build-pdf deck.xlsx -o out
      - name: Playtest
        run: stare playtest deck.xlsx --max-minutes 90 --report out/playtest.html
      - uses: actions/upload-artifact@v5
        with:
          name: print-and-play
          path: out/
