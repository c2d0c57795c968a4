"""`python -m theorems`."""

from theorems.cli import main

main()
