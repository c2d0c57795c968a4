"""From a relation and its hypotheses to a claim."""
