- id: stare-validate
  name: Validate a Stare! deck
  description: Check the deck, its pictures and its settings before each commit.
  entry: stare validate
  language: python
  # Name the deck in `args`, or it is the one at the top of the repository.
  args: [.]
  pass_filenames: false
  # pre-commit shows a hook no deleted files, and a deleted picture breaks a deck.
  always_run: true
