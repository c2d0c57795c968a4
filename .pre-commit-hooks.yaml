- id: theorems-audit
  name: theorems audit
  description: Check the inequalities in lecture notes.
  entry: theorems audit
  args: [.]
  language: python
  files: (?i)\.(tex|sty|md|markdown|qmd|rmd|txt|ipynb)$
  # A chapter takes its macros and hypotheses from other files, so the notes are read as a whole.
  pass_filenames: false
