"""Which hypotheses and conventions are in force at an asserted formula."""
