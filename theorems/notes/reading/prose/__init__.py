"""From the words of a passage to its hypotheses and the formulas that it asserts."""
