"""The sizes past which notes are refused. Each is stated in docs/auditing-notes.md."""

FILE_BYTES = 8_000_000
FILE_LINES = 500_000
PROBLEMS_IN_A_FILE = 100
NOTEBOOK_BYTES = 200_000_000  # most of a notebook is stored output, which is not read
NESTING = 100  # braces, environments, includes, and macros that call macros
EXPANSION_TOKENS = 200_000  # from one use of a macro
DOCUMENT_EXPANSION_TOKENS = 2_000_000  # from all macros and repeated includes, beyond the allowance below
EXPANSION_PER_SOURCE_TOKEN = 10
FORMULA_CHARACTERS = 20_000
HELP_CHARACTERS = 2_000
