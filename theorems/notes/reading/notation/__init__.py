"""From the LaTeX of a formula to a tree, strictly."""
