"""Running many checks: finding the claims, sharing them among workers, and keeping what was found."""

# Workers would fight over BLAS threads, and a serial run must round its sums as they do.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
