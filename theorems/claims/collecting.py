"""Finding the claims that a module states."""

from collections.abc import Iterable, Mapping

from theorems.claims.claim import Claim
from theorems.errors import ClaimError


def claims_of(value: object) -> list[Claim]:
    """The claims that one top-level value holds: itself, or the members of a list or tuple."""
    # By type, since isinstance() would wake lazy proxy objects in users' modules.
    members = value if type(value) in (list, tuple) else (value,)
    assert isinstance(members, list | tuple)
    return [member for member in members if issubclass(type(member), Claim)]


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
