"""Settings for the project's own tests."""

import os

from hypothesis import settings

# Test workers each get a core, so BLAS threads would only compete for it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

pytest_plugins = ["pytester"]

settings.register_profile("theorems", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("theorems")
