# Type checkers do not follow package-dir, which installs strategies/ under this name.
from strategies import *  # noqa: F403
