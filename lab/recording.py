"""What the recorder and the comparison must agree on."""

from pathlib import Path

from build import Object

RECORDINGS = Path(__file__).parent / "recordings"
TIGHT = Path(__file__).parent / "tight"
VERSIONS = Path(__file__).parent / "versions"
# Each drain is tried with these arguments first.
REHEARSAL = ("--dry-run=server", "--timeout=4s")


def group_of(pod: Object) -> str:
    """Pods of one controller are interchangeable: which of them wins a race differs from run to run."""
    meta = pod["metadata"]
    owner = next((o for o in meta.get("ownerReferences", []) if o.get("controller")), None)
    return f"{meta['namespace']}/{owner['kind']}/{owner['name']}" if owner else f"{meta['namespace']}/{meta['name']}"
