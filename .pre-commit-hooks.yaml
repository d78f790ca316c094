- id: stare-validate
  name: Validate a Stare! deck
  description: Check the deck whenever it, a picture or its settings change.
  entry: stare validate
  language: python
  # Name the deck in `args`, or it is the one at the top of the repository.
  args: [.]
  pass_filenames: false
  files: (?i)\.(xls[xmb]?|ods|[ct]sv|json|toml|jpe?g|png|webp|tiff?|gif|avif|heic|svg|tt[fc])$
