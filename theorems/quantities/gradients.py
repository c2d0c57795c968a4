"""Gradients of drawn smooth functions."""

import numpy as np

from theorems.claims import function

#: Of f and x: ‖∇f(x)‖.
gradient_norm = function(
    lambda f, x: np.linalg.norm(f.gradient(x), axis=1),
    "gradient_norm",
    law=lambda f, vector: f.gradient_norm_law(vector),
    within=lambda f, vector: (0, f.largest_gradient),
)
