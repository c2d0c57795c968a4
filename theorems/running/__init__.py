"""Running many checks: finding the claims, sharing them among workers, and keeping what was found."""
