- id: mafiacfg-check
  name: Check Mafia de Cuba variants
  description: Finds every problem in the repository's variant files, and plays their examples.
  # The whole folder, since a change to a parent can break a child that was not touched.
  entry: mafiacfg check --allow-none
  args: [.]
  pass_filenames: false
  language: python
  files: \.(ya?ml|svg|png)$
