"""The errors that users see."""


class InputError(ValueError):
    """Bad usage or input. The message names the cause, and the file and line where there is one."""


class ClaimError(InputError):
    """A claim cannot be checked as written. This says nothing about whether it is true."""


class Inconclusive(Exception):
    """The sample limit was too small to refute or to establish. Neither outcome is suggested."""
