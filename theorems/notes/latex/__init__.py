"""LaTeX as data: tokens, macros and conditionals. Markdown is brought to the same tokens."""
