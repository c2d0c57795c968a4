"""Running many checks: finding the claims, sharing them among workers, and keeping what was found."""

# Workers would fight over BLAS threads, and a serial run must round its sums as they do.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def no_option(path: str) -> str:
    """The path as a word of a command line, where a leading dash would start an option."""
    return f"./{path}" if path.startswith("-") else path
