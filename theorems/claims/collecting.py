"""Finding the claims that a module states."""

from collections.abc import Iterable, Mapping
from typing import cast

from theorems.claims.claim import Claim
from theorems.errors import ClaimError


def claims_of(value: object, depth: int = 3) -> list[Claim]:
    """The claims that one top-level value holds: itself, or those in its lists, tuples and dicts."""
    # By type, since isinstance() would wake lazy proxy objects in users' modules.
    if type(value) not in (list, tuple, dict):
        return [cast(Claim, value)] if issubclass(type(value), Claim) else []
    members = value.values() if isinstance(value, dict) else cast(Iterable[object], value)
    return [claim for member in members if depth for claim in claims_of(member, depth - 1)]


def claims_in(namespace: Mapping[str, object]) -> list[Claim]:
    """Each claim at a module's top level, once. A name that starts with `_` is private."""
    public = (value for name, value in namespace.items() if not name.startswith("_"))
    return list(dict.fromkeys(claim for value in public for claim in claims_of(value)))


def by_id(claims: Iterable[Claim]) -> dict[str, Claim]:
    found: dict[str, Claim] = {}
    for claim in claims:
        if (first := found.setdefault(claim.id, claim)) is not claim:
            places = " and ".join("{}:{}".format(*each.location) for each in (first, claim))
            raise ClaimError(f"two claims have the id {claim.id!r}: {places}")
    return found
